/** Everyone's chance of winning turn by turn, and the turns that moved it most. */
import type { Card, Goal, LifeReview, TurningPoint } from "../../generated/life";
import { Picture } from "../../pieces/picture";
import { Portrait } from "../../pieces/portrait";
import { list, percent } from "../../words/grammar";
import type { Player, ReviewProps } from "../contract";
import { cardOf, goalOf, named, pictureOf } from "./deck";
import { deedOf, triumphOf } from "./deeds";
import type { Life, Props } from "./types";
import { words } from "./words";
import "./review.css";

/** One chart a player, so that no line has to be told from another by its colour. */
function Chances({ coach, player, step }: { coach: LifeReview; player: Player; step: number }) {
  const { course } = coach;
  const chances = course.map((standing) => standing.chances[player.seat] ?? 0);
  const across = (at: number) =>
    (100 * (course.filter((standing) => standing.step <= at).length - 1)) / (course.length - 1);
  const line = chances.map((chance, turn) => `${(100 * turn) / (course.length - 1)},${100 - 100 * chance}`).join(" ");
  const before = chances.slice(0, -1);
  return (
    <figure class="life-chances" data-testid={`chances-${player.seat}`}>
      <figcaption>
        <Portrait index={player.portrait} />
        {words().review.range(player.name, percent(Math.min(...before)), percent(Math.max(...before)))}
      </figcaption>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${line} 100,100`} />
        <polyline points={line} />
        <path d={`M${across(step)} 0v100`} />
      </svg>
    </figure>
  );
}

/** The deed, where the turning point is one; otherwise the cards that it was about. */
function tellPoint({ kind }: TurningPoint, subjects: readonly (Card | Goal)[]): string {
  const [subject] = subjects;
  if (subject && kind === "goal") return triumphOf(subject as Goal, false);
  if (subject && (kind === "card" || kind === "pay_rise")) return deedOf(subject as Card, false);
  return list(subjects.map(named));
}

function Moment({ table, point, go }: Props & { point: TurningPoint; go(): void }) {
  const { view } = table;
  const say = words().review;
  const cards = point.cards.map((id) => cardOf(view, id));
  const subjects = point.goal ? [goalOf(view, point.goal)] : point.kind === "draw" ? cards : cards.slice(0, 1);
  const told = tellPoint(point, subjects);
  return (
    <button type="button" class="life-moment" data-testid="moment" onClick={go}>
      {subjects[0] && <Picture of={pictureOf(subjects[0])} />}
      <span>
        <b>{say.kinds[point.kind](table.name(point.seat), told)}</b>
        <span class="faint">{say.swing(point.turn_number, percent(point.before), percent(point.after))}</span>
      </span>
    </button>
  );
}

export function Review({ table, coach, step, goTo }: ReviewProps<Life>) {
  const say = words().review;
  return (
    <>
      <h2 class="heading">{say.moments}</h2>
      {coach.turning_points.map((point) => (
        <Moment key={point.step} table={table} point={point} go={() => goTo(point.step)} />
      ))}
      <h2 class="heading">{say.title}</h2>
      <p class="faint">{say.about}</p>
      {table.players.map((player) => (
        <Chances key={player.seat} coach={coach} player={player} step={step} />
      ))}
    </>
  );
}
