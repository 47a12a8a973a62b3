import type { ComponentChildren } from "preact";
import type { Player, Table } from "../games/contract";
import { Part } from "./backstage";
import { classes } from "./classes";
import "./tabletop.css";

interface TabletopProps {
  table: Pick<Table, "view" | "players">;
  /** Draws one player, usually as a `Seat`. */
  seat(player: Player): ComponentChildren;
  /** The middle of the carpet. */
  children?: ComponentChildren;
  /** At most four buttons, beside the player's own seat. */
  actions?: ComponentChildren;
  /** What the player holds, usually a `Hand`. */
  hand?: ComponentChildren;
  /** Between the carpet and the hand on a phone, and beside the carpet on a wide screen. */
  aside?: ComponentChildren;
  class?: string;
}

/** The carpet with the players round it: oneself nearest, and the next to play on the left, in either language. */
export function Tabletop({ table, seat, children, actions, hand, aside, class: more }: TabletopProps) {
  const near = table.view.seat ?? 0;
  const [nearest, ...others] = [...table.players.slice(near), ...table.players.slice(0, near)];
  const seated = table.view.seat !== null;
  return (
    <div class={classes("tabletop", Boolean(aside) && "with-aside", !seated && "watched", more)}>
      <div class={classes("carpet tabletop-carpet", `others-${others.length}`)}>
        <div class="tabletop-others">
          {others.map((player) => (
            <div key={player.seat} class="tabletop-place">
              <Part>{seat(player)}</Part>
            </div>
          ))}
        </div>
        <div class="tabletop-middle" data-anchor="middle">
          <Part>{children}</Part>
        </div>
        {!seated && nearest && <div class="tabletop-place tabletop-near">{seat(nearest)}</div>}
      </div>
      {aside && (
        <div class="tabletop-aside">
          <Part>{aside}</Part>
        </div>
      )}
      {seated && nearest && (
        <div class="tabletop-tray">
          <div class="tabletop-own">{seat(nearest)}</div>
          <div class="tabletop-actions">
            <Part>{actions}</Part>
          </div>
          {hand && (
            <div class="tabletop-hand">
              <Part>{hand}</Part>
            </div>
          )}
        </div>
      )}
    </div>
  );
}
