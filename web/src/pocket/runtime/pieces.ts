// The runtime's pieces in the browser's storage, by name.
import type { Piece } from "virtual:runtime";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { Refusal } from "../../connection/refusal";

interface Schema extends DBSchema {
  pieces: { key: string; value: ArrayBuffer };
}
export type Pieces = IDBPDatabase<Schema>;

/** Opens the database of the site at `root` for one job. Whatever fails in it, other than a `Refusal`, is storage. */
export async function withPieces<T>(root: URL, job: (pieces: Pieces) => Promise<T>): Promise<T> {
  let pieces: Pieces | undefined;
  try {
    pieces = await openDB<Schema>(`dorehami-runtime ${root.pathname}`, 1, {
      upgrade: (database) => void database.createObjectStore("pieces"),
    });
    return await job(pieces);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const isFull = (error as Error | null)?.name === "QuotaExceededError";
    throw new Refusal(isFull ? "storage_full" : "storage_blocked", { cause: String(error) });
  } finally {
    pieces?.close();
  }
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** A page on plain HTTP has no `crypto.subtle`, and a CRC is enough against accidents. */
export function isWhole(piece: Piece, bytes: Uint8Array): boolean {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) {
    crc = (crc >>> 8) ^ (CRC_TABLE[(crc ^ (bytes[at] as number)) & 255] as number);
  }
  return bytes.length === piece.size && ~crc >>> 0 === piece.crc;
}
