/** Where a table's page shows the watchers' guesses. A game with no watchers fetches none of it. */
import { lazily } from "../lazily";
import type { PlayProps } from "../table/play";

export type GuessedProps = Pick<PlayProps, "room" | "game" | "table">;

const GuessBar = lazily(() => import("./guess-bar"));
const Verdicts = lazily(() => import("./verdicts"));

/** Over the board, for a watcher. */
export function Guessing(props: PlayProps) {
  const { connection, table } = props;
  const isWatching = connection.you.value.seats.length === 0 && !table.view.result && !table.lesson;
  return isWatching ? <GuessBar {...props} /> : null;
}

/** In the result, on a phone and on the big screen. */
export function Guessed(props: GuessedProps) {
  return props.room.guesses?.length ? <Verdicts {...props} /> : null;
}
