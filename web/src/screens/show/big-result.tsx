import { Guessed } from "../guesses/slots";
import { TableInvite } from "../table/invite";
import { WaitingForHost } from "../table/lobby";
import { NextGame } from "../table/next-game";
import type { PlayProps } from "../table/play";
import { ResultHead } from "../table/result";
import { Tally } from "../table/tally";
import { Slides } from "./slides";
import "./big-result.css";

const LEADERS_SHOWN = 5;

/** The winners, the evening's tally and the way in, above the game's own scores. */
export function BigResult({ room, game, table, hide }: PlayProps & { hide?: () => void }) {
  return (
    <section class="big-result" data-testid="result">
      <ResultHead table={table} hide={hide} />
      <div class="big-evening">
        <Tally room={room} most={LEADERS_SHOWN} />
        <WaitingForHost room={room} />
      </div>
      <TableInvite code={room.code} bare />
      <Slides>
        <game.Scores table={table} />
        <Guessed room={room} game={game} table={table} />
        <NextGame room={room} />
      </Slides>
    </section>
  );
}
