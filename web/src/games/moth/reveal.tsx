/** The end of a round: who got away with what, and what was left in each hand. */
import type { RoundEnded } from "../../generated/moth";
import { classes } from "../../pieces/classes";
import { Portrait } from "../../pieces/portrait";
import { number } from "../../words/grammar";
import { inOrder } from "./hand";
import { endingOf } from "./log";
import { Spread } from "./spread";
import { type MothTable, settingsOf } from "./types";
import { words } from "./words";
import "./reveal.css";

interface EndProps {
  table: MothTable;
  ended: RoundEnded;
}

export function Hauls({ table, ended }: EndProps) {
  const say = words().reveal;
  const totalOf = (seat: number) =>
    table.view.past_rounds.slice(0, ended.round).reduce((sum, { scores }) => sum + (scores[seat]?.points ?? 0), 0);
  return (
    <ul class={classes("bare-list moth-hauls", ended.scores.length < 5 && "roomy")}>
      {ended.scores.map(({ hand, got_away_with, fines, points }, seat) => (
        <li key={seat} class={classes(seat === table.view.seat && "own")} style={{ "--row": seat }}>
          <div class="moth-hauler">
            <Portrait index={table.players[seat]?.portrait ?? 0} />
            <b dir="auto">{table.name(seat)}</b>
          </div>
          <div class="moth-haul">
            <div class={classes("moth-loot", got_away_with.length === 0 && "none")}>
              <span>{got_away_with.length ? say.gotAway : say.honest}</span>
              <Spread cards={got_away_with} />
            </div>
            <div class="moth-left">
              <span>{hand.length ? say.left : say.emptied}</span>
              <Spread cards={inOrder(hand)} />
            </div>
            {fines > 0 && <div class="moth-left">{say.fines(fines)}</div>}
          </div>
          <div class="moth-points">
            <b>{number(points)}</b>
            <span>{ended.round > 1 ? say.total(totalOf(seat)) : say.penalty}</span>
          </div>
        </li>
      ))}
    </ul>
  );
}

export function Reveal({ table, ended }: EndProps) {
  const { view } = table;
  const say = words().reveal;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="moth-reveal" aria-label={say.title} tabIndex={0} data-testid="reveal">
      <div>
        <header>
          <h2>{say.title}</h2>
          <p>{endingOf(ended, table)}</p>
          {!view.result && !table.open && (
            <span class="moth-fuse" style={{ animationDuration: `${settingsOf(view).reveal_seconds}s` }} />
          )}
        </header>
        <Hauls table={table} ended={ended} />
      </div>
    </section>
  );
}
