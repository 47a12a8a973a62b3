/** What the store lets go of. A family, its games and the tables that it lists stay until the family is deleted. */
import { logOf, type StoredTable, type Writing, writing } from "./database";
import { headOf } from "./heads";

const KEPT = { tables: 30, games: 200 };

/** A family that has letters to read may be about to list any of its tables. */
async function isListed(transaction: Writing, { code, family: id }: StoredTable): Promise<boolean> {
  const family = id && (await transaction.objectStore("families").get(id));
  if (!family || family.isDeleted) return false;
  const letters = IDBKeyRange.bound([id, "letter/"], [id, "letter/\uffff"]);
  if (await transaction.objectStore("papers").getKey(letters)) return true;
  return headOf(family)?.tables?.some((table) => table.code === code) ?? true;
}

/** Removes all but the newest tables and games. A table whose code is in `wanted` stays, however old. */
export const tidy = (wanted: readonly string[]): Promise<void> =>
  writing(async (transaction) => {
    const [games, tables] = [transaction.objectStore("games"), transaction.objectStore("tables")];
    for (const id of (await games.index("order").getAllKeys()).slice(0, -KEPT.games)) await games.delete(id);
    for (const code of (await tables.index("order").getAllKeys()).slice(0, -KEPT.tables)) {
      const table = (await tables.get(code)) as StoredTable;
      if (table.lasting || wanted.includes(code) || (await isListed(transaction, table))) continue;
      await tables.delete(code);
      await transaction.objectStore("pages").delete(logOf(code));
    }
  });
