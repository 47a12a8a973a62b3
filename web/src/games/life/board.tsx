import { useLayoutEffect, useState } from "preact/hooks";
import { Part } from "../../pieces/backstage";
import { classes } from "../../pieces/classes";
import type { Player } from "../contract";
import { Middle } from "./middle";
import { useMovement } from "./movement";
import { aimAt, isAsked, picksOf, putBack } from "./picks";
import { DiscardsSpread, StorySpread } from "./spread";
import { Place } from "./story";
import { Tray } from "./tray";
import type { Props } from "./types";
import "./board.css";

export function Board({ table }: Props) {
  const { view, players } = table;
  const [spread, setSpread] = useState<number | "discards" | null>(null);
  const close = () => setSpread(null);
  const recovering = view.discards.some((card) => aimAt(table, card));
  // No sheet may hide a question that has only seconds to run, nor stay once its card has been picked.
  const interrupted = isAsked(table) || table.sending.length > 0 || view.result !== null;
  useLayoutEffect(close, [interrupted, picksOf(table).card]);
  useMovement(table);

  // Turns run down the carpet. A player's own story is nearest; for onlookers the goals lie halfway.
  const first = view.seat === null ? 0 : view.seat + 1;
  const inOrder = [...players.slice(first), ...players.slice(0, first)];
  const far = view.seat === null ? Math.ceil(players.length / 2) : players.length - 1;
  const place = (player: Player) => (
    <Part key={player.seat}>
      <Place table={table} player={player} spread={() => setSpread(player.seat)} />
    </Part>
  );
  return (
    <div class={classes("life-table", `life-of-${players.length}`, view.seat === null && "watched")}>
      <div class="carpet life-carpet">
        {inOrder.slice(0, far).map(place)}
        <Part>
          <Middle table={table} spread={() => setSpread("discards")} />
        </Part>
        {inOrder.slice(far).map(place)}
      </div>
      {view.seat !== null && (
        <Part>
          <Tray table={table} />
        </Part>
      )}
      {typeof spread === "number" && <StorySpread table={table} seat={spread} close={close} />}
      {(recovering || spread === "discards") && (
        <DiscardsSpread table={table} close={recovering ? () => putBack(table) : close} />
      )}
    </div>
  );
}
