/** Where a table's page shows the watchers' guesses. */
import type { PlayProps } from "../table/play";

/** Over the board, for a watcher. */
export function Guessing(_: PlayProps) {
  return null;
}

/** In the result, on a phone and on the big screen. */
export function Guessed(_: Pick<PlayProps, "room" | "game" | "table">) {
  return null;
}
