/** This browser's IndexedDB database. A call that fails rejects with a `Refusal`, and has changed nothing. */
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { root } from "../browser/site";
import type { Room } from "../connection/protocol";
import { Refusal } from "../connection/refusal";

export interface StoredTable extends Pick<Room, "code" | "game" | "phase" | "days"> {
  state: string;
  /** Of whoever made the table. `localStorage` has it too, but reaches the disk only some time later. */
  token: string;
  /** Rises each time that the table is taken. */
  fence: number;
  /** Higher for what was used later. A phone's clock cannot be trusted with that. */
  order: number;
  /** The id of its family. */
  family?: string | null;
  /** Its game waits for days. */
  lasting?: boolean;
  /** The date from which that game has something to catch up on, in seconds since 1970. */
  nextLook?: number | null;
}

/** It has an `order` until a family claims it, and so leaves the index from which old games are removed. */
export interface StoredGame {
  id: string;
  content: string;
  order?: number;
  family?: string;
}

/** Heads and papers are bytes, in base64. Of a deleted family only the id stays, so that no letter founds it again. */
export interface StoredFamily {
  id: string;
  version: number;
  head: string | null;
  link?: string;
  isDeleted?: true;
  /** Who this browser is there, kept for the same reason as a table's token. */
  own?: { token: string; member?: string };
}

interface Schema extends DBSchema {
  tables: { key: string; value: StoredTable; indexes: { order: number } };
  pages: { key: [code: string, number: number]; value: string };
  games: { key: string; value: StoredGame; indexes: { order: number; family: string } };
  families: { key: string; value: StoredFamily; indexes: { link: string } };
  papers: { key: [family: string, key: string]; value: string };
}

const STORES = ["tables", "pages", "games", "families", "papers"] as const;
export type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** A released version never changes: add a step to `UPGRADES`. All the steps run in one transaction. */
const UPGRADES: ((
  database: IDBPDatabase<Schema>,
  transaction: IDBPTransaction<Schema, (typeof STORES)[number][], "versionchange">,
) => void)[] = [
  (database) => {
    database.createObjectStore("tables", { keyPath: "code" }).createIndex("order", "order");
    database.createObjectStore("pages");
    database.createObjectStore("games", { keyPath: "id" }).createIndex("order", "order");
  },
  (database, transaction) => {
    database.createObjectStore("families", { keyPath: "id" }).createIndex("link", "link", { unique: true });
    database.createObjectStore("papers");
    transaction.objectStore("games").createIndex("family", "family");
  },
];

let opened: Promise<IDBPDatabase<Schema>> | undefined;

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

export async function using<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  try {
    opened ??= openDB<Schema>(`dorehami${root.pathname}`, UPGRADES.length, {
      upgrade(database, oldVersion, _newVersion, transaction) {
        transaction.done.catch(() => undefined); // The opening fails too, and that is told.
        for (const step of UPGRADES.slice(oldVersion)) step(database, transaction);
      },
      blocking: letGo,
      terminated: letGo,
    });
    return await work(await opened);
  } catch (error) {
    throw refusalFor(error);
  }
}

/** All of the work or none, done once it would outlast a power cut. */
export const writing = <T>(work: (transaction: Writing) => Promise<T>): Promise<T> =>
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

export const logOf = (code: string) => IDBKeyRange.bound([code, 0], [code, Number.POSITIVE_INFINITY]);
