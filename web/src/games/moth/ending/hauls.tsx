/** A round's score, a line for each player: what they got away with, and what was left in their hand. */
import type { RoundEnded } from "../../../generated/moth";
import { Part } from "../../../pieces/backstage";
import { classes } from "../../../pieces/classes";
import { Control } from "../../../pieces/control";
import { Portrait } from "../../../pieces/portrait";
import { list, number } from "../../../words/grammar";
import { cardName, Shown } from "../cards";
import { byWorth, type CardId, type MothTable } from "../types";
import { words } from "../words";
import "./hauls.css";

interface HeapProps {
  title: string;
  cards: readonly CardId[];
  /** Said where there are none. */
  none: string;
  class: string;
}

/** Any number of cards in one line: the more they are, the more they overlap. A tap names them. */
function Heap({ title, cards, none, class: more }: HeapProps) {
  if (cards.length === 0) return <span class={classes("moth-heap none", more)}>{none}</span>;
  const sorted = byWorth(cards);
  const text = list(sorted.map(cardName));
  return (
    <Control class={classes("moth-heap moth-small", more)} explanation={() => ({ title, text })}>
      <span class="unseen">{`${title}: ${text}`}</span>
      {sorted.reverse().map((card, index) => (
        <span key={index} class="moth-heaped">
          <Shown card={card} />
        </span>
      ))}
    </Control>
  );
}

export function Hauls({ table, ended }: { table: MothTable; ended: RoundEnded }) {
  const say = words().reveal;
  const totalOf = (seat: number) =>
    table.view.past_rounds.slice(0, ended.round).reduce((sum, { scores }) => sum + (scores[seat]?.points ?? 0), 0);
  return (
    <div class="moth-hauls">
      <div class="moth-hauls-head" aria-hidden="true">
        <span />
        <span>{say.gotAway}</span>
        <span>{say.left}</span>
        <span>{say.penalty}</span>
      </div>
      <ul class="bare-list">
        {ended.scores.map(({ hand, got_away_with, fines, points }, seat) => (
          <li key={seat} class={classes(seat === table.view.seat && "own")}>
            <Part>
              <div class="moth-hauler">
                <Portrait index={table.players[seat]?.portrait ?? 0} />
                <b dir="auto">{table.name(seat)}</b>
              </div>
              <Heap class="moth-loot" title={say.gotAway} cards={got_away_with} none={say.honest} />
              <div class="moth-left">
                <Heap class="moth-held" title={say.left} cards={hand} none={say.emptied} />
                {fines > 0 && <span class="moth-fines">{say.fines(fines)}</span>}
              </div>
              <div class="moth-points">
                <b>{number(points)}</b>
                <span class="unseen">{say.penalty}</span>
                {ended.round > 1 && <span>{say.total(totalOf(seat))}</span>}
              </div>
            </Part>
          </li>
        ))}
      </ul>
    </div>
  );
}
