/** A moment on the big screen. It takes the place of the board, and a win that of everything. */
import { useLayoutEffect } from "preact/hooks";
import type { Game, Table } from "../../games/contract";
import { classes } from "../../pieces/classes";
import { headline, type ResultState, winnersOf } from "../table/result";
import { Confetti } from "./confetti";
import { useMoments } from "./moments";
import { Scene } from "./scene";
import { showWords } from "./words";
import "./big-moment.css";

const LONG_TITLE = 32;

export function BigMoment({ game, table, result }: { game: Game; table: Table; result: ResultState }) {
  const [moment, add] = useMoments(game, table);
  useLayoutEffect(() => {
    const seats = winnersOf(table).map(({ seat }) => seat);
    if (result.fresh && seats.length > 0) add({ kind: "win", title: headline(table), text: showWords().cheer, seats });
  }, [result.fresh]);
  if (!moment) return null;
  const crowded = moment.seats.length > 2 || moment.title.length > LONG_TITLE;
  return (
    <div
      key={moment.id}
      class={classes("big-moment", `moment-${moment.kind}`, result.shown && "whole", crowded && "crowded")}
      aria-hidden="true"
      data-testid="moment"
    >
      <Scene moment={moment} players={table.players} />
      {moment.kind !== "catch" && <Confetti />}
    </div>
  );
}
