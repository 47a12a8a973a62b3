import { keepFamily, knownFamily } from "../browser/families";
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
  for (const { id, own } of await store.families()) {
    if (own && !knownFamily(id)) keepFamily(id, own.token, own.member);
  }
}

/** A browser that is killed loses its last writes to `localStorage`. This puts back the host's seats and families. */
export const recoverSeats = (): Promise<unknown> =>
  Promise.race([mend().catch(() => undefined), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
