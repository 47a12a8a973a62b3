/** What the store lets go of. A family, its games and the tables that it lists stay until the family is deleted. */
import { logOf, writing } from "./database";

const KEPT = { tables: 30, games: 200, tablesOfAFamily: 30 };

/** Removes all but the newest tables and games. A table whose code is in `wanted` stays, however old. */
export const tidy = (wanted: readonly string[]): Promise<void> =>
  writing(async (transaction) => {
    const [games, tables] = [transaction.objectStore("games"), transaction.objectStore("tables")];
    for (const id of (await games.index("order").getAllKeys()).slice(0, -KEPT.games)) await games.delete(id);

    const newestFirst = (await tables.index("order").getAll()).reverse();
    const families = await transaction.objectStore("families").getAll();
    const ofFamilies = families
      .filter((family) => !family.isDeleted)
      .flatMap(({ id }) => newestFirst.filter((table) => table.family === id).slice(0, KEPT.tablesOfAFamily));
    for (const table of newestFirst.slice(KEPT.tables)) {
      if (table.lasting || wanted.includes(table.code) || ofFamilies.includes(table)) continue;
      await tables.delete(table.code);
      await transaction.objectStore("pages").delete(logOf(table.code));
    }
  });
