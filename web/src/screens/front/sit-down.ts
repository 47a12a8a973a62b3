import { go } from "../../browser/route";
import { openTable } from "../../browser/tables";
import type { NewTable } from "../../connection/protocol";
import { reasonOf } from "../../connection/refusal";
import type { Transport } from "../../connection/transport";
import { loadTablePage } from "../app";
import { loadGame } from "../fetched";

/** Resolves to the reason for which it was refused, or null. */
export async function sitDown(transport: Transport, wish: Omit<NewTable, "token">): Promise<string | null> {
  // The table's page shows any failure of these, which only start early here.
  Promise.all([loadTablePage(), loadGame(wish.game)]).catch(() => undefined);
  try {
    go(`/t/${await openTable(transport, wish)}`);
    return null;
  } catch (error) {
    return reasonOf(error);
  }
}
