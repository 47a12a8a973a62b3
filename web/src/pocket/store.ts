/**
 * This browser's tables and finished games. It is the twin of `store/contract.py`.
 *
 * A table has one writer: whoever took it last. Each commit checks that inside its own transaction, so a tab that was
 * frozen cannot write over its successor.
 */
import { Refusal } from "../connection/refusal";
import { logOf, type StoredFamily, type StoredTable, using, type Writing, writing } from "./database";

/** Its content is in base64. */
interface Letter {
  family: string;
  key: string;
  content: string;
  games: string[];
  founds: boolean;
}

/** One commit, as `pocket/browser.py` writes it. */
export interface Write extends Omit<StoredTable, "state" | "token" | "fence" | "order"> {
  state: string | null;
  clearLog: boolean;
  page: string | null;
  pageNumber: number;
  finished: { id: string; content: string }[];
  letters: Letter[];
}

async function nextOrder(transaction: Writing, store: "tables" | "games"): Promise<number> {
  return ((await transaction.objectStore(store).index("order").openKeyCursor(null, "prev"))?.key ?? 0) + 1;
}

async function deliver(transaction: Writing, letter: Letter): Promise<void> {
  const [families, games] = [transaction.objectStore("families"), transaction.objectStore("games")];
  const family = await families.get(letter.family);
  if (letter.founds ? family : !family || family.isDeleted) return;
  if (letter.founds) await families.add({ id: letter.family, version: 1, head: null });
  const papers = transaction.objectStore("papers");
  if (!(await papers.getKey([letter.family, letter.key])))
    await papers.add(letter.content, [letter.family, letter.key]);
  for (const id of letter.games) {
    const game = await games.get(id);
    if (game && !game.family) await games.put({ id, content: game.content, family: letter.family });
  }
}

async function apply(transaction: Writing, table: StoredTable, write: Write): Promise<void> {
  const { clearLog, page, pageNumber, finished, letters, state, ...row } = write;
  if (state !== null) await transaction.objectStore("tables").put({ ...table, ...row, state });
  if (clearLog) await transaction.objectStore("pages").delete(logOf(row.code));
  if (page !== null) await transaction.objectStore("pages").put(page, [row.code, pageNumber]);
  for (const game of finished) {
    const games = transaction.objectStore("games");
    if (!(await games.getKey(game.id))) await games.add({ ...game, order: await nextOrder(transaction, "games") });
  }
  for (const letter of letters) await deliver(transaction, letter);
}

/** Stores a new table, and resolves to false if another has its code. */
export const create = (write: Write, token: string): Promise<boolean> =>
  writing(async (transaction) => {
    if (await transaction.objectStore("tables").getKey(write.code)) return false;
    const { code, game, phase } = write;
    const order = await nextOrder(transaction, "tables");
    await apply(transaction, { code, game, phase, state: "", token, fence: 0, order }, write);
    return true;
  });

/** Becomes the table's only writer, and reads all that was committed to it. */
export const take = (code: string): Promise<{ state: string; log: string[]; fence: number }> =>
  writing(async (transaction) => {
    const table = await transaction.objectStore("tables").get(code);
    if (!table) throw new Refusal("no_such_table");
    const fence = table.fence + 1;
    await transaction.objectStore("tables").put({ ...table, fence, order: await nextOrder(transaction, "tables") });
    return { state: table.state, log: await transaction.objectStore("pages").getAll(logOf(code)), fence };
  });

/** Resolves to false, having stored nothing, if the table has been taken again since this `fence`. */
export const commit = (fence: number, write: Write): Promise<boolean> =>
  writing(async (transaction) => {
    const table = await transaction.objectStore("tables").get(write.code);
    if (table?.fence !== fence) return false;
    await apply(transaction, table, write);
    return true;
  });

/** A table, without taking it. */
export const findTable = (code: string): Promise<StoredTable | undefined> =>
  using((database) => database.get("tables", code));

export async function table(code: string): Promise<StoredTable> {
  const found = await findTable(code);
  if (!found) throw new Refusal("no_such_table");
  return found;
}

/** Whether its game over days has something to catch up on. */
export const isBehind = ({ nextLook }: StoredTable): boolean =>
  (nextLook ?? Number.POSITIVE_INFINITY) <= Date.now() / 1000;

/** The least lately used come first. */
export const tables = (): Promise<StoredTable[]> => using((database) => database.getAllFromIndex("tables", "order"));

export const finishedGame = async (id: string): Promise<string | undefined> =>
  (await using((database) => database.get("games", id)))?.content;

/** With those that were deleted. */
export const families = (): Promise<StoredFamily[]> => using((database) => database.getAll("families"));
