/**
 * This browser's tables and finished games, in IndexedDB. It is the twin of `store/contract.py`.
 *
 * A table has one writer: whoever took it last. Each commit checks that inside its own transaction, so a tab that was
 * frozen cannot write over its successor. A call that fails rejects with a `Refusal`, and has changed nothing.
 */
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { root } from "../browser/site";
import { Refusal } from "../connection/refusal";
import type { TableSummary } from "../connection/transport";

/** One commit, as `pocket/browser.py` writes it. */
export interface Write extends TableSummary {
  state: string | null;
  clearLog: boolean;
  page: string | null;
  pageNumber: number;
  finished: { id: string; content: string } | null;
}

export interface StoredTable extends TableSummary {
  state: string;
  /** Of whoever made the table. `localStorage` has it too, but reaches the disk only some time later. */
  token: string;
  /** Rises each time that the table is taken. */
  fence: number;
  /** Higher for what was used later. A phone's clock cannot be trusted with that. */
  order: number;
}

interface Schema extends DBSchema {
  tables: { key: string; value: StoredTable; indexes: { order: number } };
  pages: { key: [code: string, number: number]; value: string };
  games: { key: string; value: { id: string; content: string; order: number }; indexes: { order: number } };
}

const STORES = ["tables", "pages", "games"] as const;
type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** A released version never changes: add a step to `upgrade`. */
const VERSION = 1;
const KEPT = { tables: 30, games: 200 };

let opened: Promise<IDBPDatabase<Schema>> | undefined;

function upgrade(database: IDBPDatabase<Schema>): void {
  database.createObjectStore("tables", { keyPath: "code" }).createIndex("order", "order");
  database.createObjectStore("pages");
  database.createObjectStore("games", { keyPath: "id" }).createIndex("order", "order");
}

/** The next call opens it again. */
function letGo(): void {
  opened?.then((database) => database.close()).catch(() => undefined);
  opened = undefined;
}

function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  letGo();
  const name = (error as Error | null)?.name;
  return new Refusal(
    name === "QuotaExceededError" ? "storage_full" : name === "VersionError" ? "storage_newer" : "storage_blocked",
  );
}

async function using<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  try {
    opened ??= openDB<Schema>(`dorehami${root.pathname}`, VERSION, { upgrade, blocking: letGo, terminated: letGo });
    return await work(await opened);
  } catch (error) {
    throw refusalFor(error);
  }
}

/** All of the work or none, done once it would outlast a power cut. */
const writing = <T>(work: (transaction: Writing) => Promise<T>): Promise<T> =>
  using(async (database) => {
    const transaction = database.transaction(STORES, "readwrite", { durability: "strict" });
    const ended = transaction.done.then(() => null).catch((error) => error ?? new Error("Aborted"));
    try {
      const result = await work(transaction);
      if (await ended) throw await ended;
      return result;
    } catch (error) {
      try {
        transaction.abort();
      } catch {
        // It has ended already.
      }
      await ended;
      throw transaction.error ?? error;
    }
  });

const logOf = (code: string) => IDBKeyRange.bound([code, 0], [code, Number.POSITIVE_INFINITY]);

async function nextOrder(transaction: Writing, store: "tables" | "games"): Promise<number> {
  return ((await transaction.objectStore(store).index("order").openKeyCursor(null, "prev"))?.key ?? 0) + 1;
}

async function apply(transaction: Writing, table: StoredTable, write: Write): Promise<void> {
  const { code, game, phase, state, page, finished } = write;
  if (state !== null) await transaction.objectStore("tables").put({ ...table, game, phase, state });
  if (write.clearLog) await transaction.objectStore("pages").delete(logOf(code));
  if (page !== null) await transaction.objectStore("pages").put(page, [code, write.pageNumber]);
  if (finished)
    await transaction.objectStore("games").put({ ...finished, order: await nextOrder(transaction, "games") });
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
export async function table(code: string): Promise<StoredTable> {
  const found = await using((database) => database.get("tables", code));
  if (!found) throw new Refusal("no_such_table");
  return found;
}

/** The least lately used come first. */
export const tables = (): Promise<StoredTable[]> => using((database) => database.getAllFromIndex("tables", "order"));

export const finishedGame = async (id: string): Promise<string | undefined> =>
  (await using((database) => database.get("games", id)))?.content;

/** Removes all but the newest tables and games. A table whose code is in `wanted` stays, however old. */
export const tidy = (wanted: readonly string[]): Promise<void> =>
  writing(async (transaction) => {
    const oldest = async (store: "tables" | "games") =>
      (await transaction.objectStore(store).index("order").getAllKeys()).slice(0, -KEPT[store]);
    for (const id of await oldest("games")) await transaction.objectStore("games").delete(id);
    for (const code of await oldest("tables")) {
      if (wanted.includes(code)) continue;
      await transaction.objectStore("tables").delete(code);
      await transaction.objectStore("pages").delete(logOf(code));
    }
  });
