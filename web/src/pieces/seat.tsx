import robot from "icon:robot-fill";
import unplugged from "icon:wifi-slash-bold";
import type { ComponentChildren } from "preact";
import type { Player } from "../games/contract";
import { words } from "../words";
import { number } from "../words/grammar";
import { CardBack } from "./card";
import { classes } from "./classes";
import { Control, type Use } from "./control";
import { Icon, Picture } from "./picture";
import { Portrait } from "./portrait";
import { REACTIONS } from "./reactions";
import "./seat.css";

interface SeatProps {
  player: Player;
  /** It is their turn. */
  active?: boolean;
  out?: boolean;
  /** How many cards they hold, shown as backs. */
  cards?: number;
  /** A token pinned to the portrait. */
  badge?: ComponentChildren;
  /** A word or two in a speech bubble. */
  says?: ComponentChildren;
  /** Makes the portrait and name a control, to aim a move at them. */
  control?: Use & { label?: string };
  /** What lies before them on the table. */
  children?: ComponentChildren;
}

const BACKS_SHOWN = 4;

function Backs({ count }: { count: number }) {
  return (
    <span class="seat-cards" role="img" aria-label={words().pieces.cards(count)}>
      {Array.from({ length: Math.min(count, BACKS_SHOWN) }, (_, index) => (
        <CardBack key={index} />
      ))}
      <b>{number(count)}</b>
    </span>
  );
}

/** A player at the table. The portrait is the anchor `seat-N`. */
export function Seat({ player, active, out, cards, badge, says, control, children }: SeatProps) {
  const { pieces } = words();
  const mark = player.standIn ? pieces.standIn : player.away ? pieces.away : player.bot ? pieces.bot : null;
  const person = (
    <>
      <span class="seat-face" data-anchor={`seat-${player.seat}`}>
        <Portrait index={player.portrait} />
        {mark && (
          <span class={classes("seat-mark", !player.bot && "absent")} role="img" aria-label={mark} title={mark}>
            <Icon of={player.away && !player.standIn ? unplugged : robot} />
          </span>
        )}
        {cards !== undefined && <Backs count={cards} />}
        {badge && <span class="seat-badge">{badge}</span>}
        {player.reaction && <Picture key={player.reaction} class="seat-reaction" of={REACTIONS[player.reaction]} />}
      </span>
      <span class="seat-name" dir="auto">
        {player.name}
      </span>
      {active && <span class="unseen">{pieces.inTurn}</span>}
      {out && <span class="unseen">{pieces.out}</span>}
      {says && <span class="seat-says">{says}</span>}
    </>
  );
  return (
    <div class={classes("seat", active && "active", out && "out")}>
      {control ? (
        <Control {...control} class="seat-person">
          {person}
        </Control>
      ) : (
        <div class="seat-person">{person}</div>
      )}
      {children}
    </div>
  );
}
