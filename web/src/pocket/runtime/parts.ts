// Puts the runtime's parts together again from their stored pieces.
import parts, { type Part, type Piece } from "virtual:runtime";
import { Refusal } from "../../connection/refusal";
import { isWhole, type Pieces, withPieces } from "./pieces";

export type Bytes = Uint8Array<ArrayBuffer>;
export type Files = Record<string, Bytes>;

/** A piece that is damaged is deleted. */
async function readPiece(stored: Pieces, piece: Piece): Promise<Bytes | undefined> {
  const content = await stored.get("pieces", piece.name).catch((error: Error) => {
    // Chrome keeps a large value in a file of its own, and says this when that file is lost.
    if (error.name === "NotReadableError") return new ArrayBuffer(0);
    throw error;
  });
  if (!content) return undefined;
  const bytes = new Uint8Array(content);
  if (isWhole(piece, bytes)) return bytes;
  await stored.delete("pieces", piece.name);
  return undefined;
}

async function readPart(stored: Pieces, pieces: Piece[]): Promise<Bytes | undefined> {
  const part = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.size, 0));
  let filled = 0;
  for (const bytes of await Promise.all(pieces.map((piece) => readPiece(stored, piece)))) {
    if (!bytes) return undefined;
    part.set(bytes, filled);
    filled += bytes.length;
  }
  return part;
}

/** Every piece is looked at before any is refused, so that one download mends them all. */
export const readParts = (root: URL): Promise<Record<Part, Bytes>> =>
  withPieces(root, async (stored) => {
    const read = await Promise.all(
      Object.entries(parts).map(async ([name, pieces]) => [name, await readPart(stored, pieces)]),
    );
    if (read.some(([_name, part]) => !part)) throw new Refusal("runtime_missing");
    return Object.fromEntries(read);
  });

/** An archive has a line of JSON that lists each file's path and size, and then the files. */
export function filesIn(archive: Bytes): Files {
  let start = archive.indexOf("\n".charCodeAt(0)) + 1;
  const list: [string, number][] = JSON.parse(new TextDecoder().decode(archive.subarray(0, start)));
  const files: Files = {};
  for (const [path, size] of list) {
    files[path] = archive.subarray(start, start + size);
    start += size;
  }
  return files;
}
