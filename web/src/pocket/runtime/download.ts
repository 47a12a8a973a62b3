// Brings the runtime's pieces into storage, from a page or a service worker. `root` is the URL of the site's folder.
// Every function here rejects with the `Refusal` "storage_full" or "storage_blocked" when storage fails.
import parts, { type Piece } from "virtual:runtime";
import { Refusal } from "../../connection/refusal";
import { isWhole, type Pieces, withPieces } from "./pieces";

/** One piece travels while the next is asked for. More would only add to what a dropped link loses. */
const AT_ONCE = 2;
const LONGEST_SILENCE_MS = 20_000;

const PIECES = Object.values(parts).flat();
const sizeOf = (pieces: Piece[]) => pieces.reduce((sum, piece) => sum + piece.size, 0);

export const RUNTIME_BYTES = sizeOf(PIECES);

async function missingFrom(stored: Pieces): Promise<Piece[]> {
  const names = await stored.getAllKeys("pieces");
  return PIECES.filter((piece) => !names.includes(piece.name));
}

/** How much of this version is stored. It can run once that is `RUNTIME_BYTES`. */
export const storedBytes = (root: URL): Promise<number> =>
  withPieces(root, async (stored) => RUNTIME_BYTES - sizeOf(await missingFrom(stored)));

/** Whether a piece of any version is stored, which shows that the player has asked for the runtime. */
export const hasAnyPiece = (root: URL): Promise<boolean> =>
  withPieces(root, async (stored) => (await stored.count("pieces")) > 0);

export const dropOtherVersions = (root: URL): Promise<void> =>
  withPieces(root, async (stored) => {
    for (const name of await stored.getAllKeys("pieces")) {
      if (!PIECES.some((piece) => piece.name === name)) await stored.delete("pieces", name);
    }
  });

/**
 * Fetches and stores the pieces that are missing. `onProgress` is told how much of `RUNTIME_BYTES` is here so far.
 * The refusal "runtime_gone" means that the site has a newer version. Any other failure of the link, and an abort by
 * `signal`, is "unreachable". What was stored by then stays, so the caller need only call again.
 */
export const download = (root: URL, onProgress: (bytes: number) => void, signal?: AbortSignal): Promise<void> =>
  withPieces(root, async (stored) => {
    const waiting = await missingFrom(stored);
    const failures: unknown[] = [];
    let bytes = RUNTIME_BYTES - sizeOf(waiting);
    const advance = (more: number) => {
      bytes += more;
      onProgress(bytes);
    };

    async function bring(piece: Piece) {
      const cameMeanwhile = await stored.count("pieces", piece.name);
      if (cameMeanwhile) return advance(piece.size);
      await stored.put("pieces", await fetchPiece(root, piece, advance, signal), piece.name);
    }

    async function bringInTurn() {
      for (let piece = waiting.shift(); piece && !failures.length; piece = waiting.shift()) {
        await bring(piece).catch((error) => failures.push(error));
      }
    }

    onProgress(bytes);
    await Promise.all(Array.from({ length: AT_ONCE }, bringInTurn));
    if (failures.length) throw failures[0];
  });

async function fetchPiece(root: URL, piece: Piece, advance: (bytes: number) => void, signal?: AbortSignal) {
  const request = new AbortController();
  const giveUp = () => request.abort();
  let silence = setTimeout(giveUp, LONGEST_SILENCE_MS);
  signal?.addEventListener("abort", giveUp);
  if (signal?.aborted) giveUp();
  try {
    // The HTTP cache might hold a captive portal's page under this name, and a good piece need not be kept twice.
    const response = await fetch(new URL(`runtime/${piece.name}`, root), { cache: "no-store", signal: request.signal });
    if (response.status === 404 && !response.redirected) throw new Refusal("runtime_gone");
    if (!response.ok || !response.body) throw new Refusal("unreachable");

    const content = new Uint8Array(piece.size);
    const reader = response.body.getReader();
    for (let filled = 0; filled < piece.size; ) {
      const { value: chunk } = await reader.read();
      if (!chunk || filled + chunk.length > piece.size) throw new Refusal("unreachable");
      clearTimeout(silence);
      silence = setTimeout(giveUp, LONGEST_SILENCE_MS);
      content.set(chunk, filled);
      filled += chunk.length;
      advance(chunk.length);
    }
    const { done } = await reader.read();
    if (!done || !isWhole(piece, content)) throw new Refusal("unreachable");
    return content.buffer;
  } catch (error) {
    giveUp();
    throw error instanceof Refusal ? error : new Refusal("unreachable");
  } finally {
    clearTimeout(silence);
    signal?.removeEventListener("abort", giveUp);
  }
}
