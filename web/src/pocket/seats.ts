import { recall, remember } from "../browser/storage";
import { listTable, tokenKey } from "../browser/tables";
import * as store from "./store";

/** Some browsers never answer when IndexedDB is opened, and a guest has no need of it. */
const PATIENCE_MS = 1000;

async function mend(): Promise<void> {
  for (const table of await store.tables()) {
    const key = tokenKey(table.code);
    if (recall(key, "")) continue;
    remember(key, table.token);
    listTable(table, false);
  }
}

/** A browser that is killed loses its last writes to `localStorage`. This puts the host's seats back from the store. */
export const recoverSeats = (): Promise<unknown> =>
  Promise.race([mend().catch(() => undefined), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
