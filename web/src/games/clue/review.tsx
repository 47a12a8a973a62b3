/** Each player's odds question by question, when each could have known, and the turning points. */
import type { ClueReview, TurningPoint } from "../../generated/clue";
import { classes } from "../../pieces/classes";
import { Portrait } from "../../pieces/portrait";
import { list, number } from "../../words/grammar";
import type { Player, ReviewProps } from "../contract";
import { chance } from "./notebook/reasons";
import type { Clue } from "./types";
import { words } from "./words";
import "./review.css";

/** As many figures as fit side by side on a phone. */
const MOST_FIGURES = 9;

function Odds({ coach, player, step }: { coach: ClueReview; player: Player; step: number }) {
  const say = words().review;
  const { timeline } = coach;
  const odds = timeline.map((moment) => moment.odds[player.seat] ?? 0);
  const knew = timeline.find((moment) => moment.step === coach.could_know[player.seat]);
  const now = timeline.filter((moment) => moment.step <= step).length - 1;
  // Someone who is out has seen the crime, which is no credit to their reasoning.
  const best = Math.max(0, ...odds.filter((share) => share < 1));
  const every = Math.ceil(timeline.length / MOST_FIGURES);
  return (
    <figure class="clue-odds" data-testid={`odds-${player.seat}`}>
      <figcaption>
        <Portrait index={player.portrait} />
        {knew ? say.knew(player.name, knew.questions) : say.neverKnew(player.name, chance(best))}
      </figcaption>
      <div class="clue-bars" dir="ltr" role="img" aria-label={say.chart(list(odds.map(chance)))}>
        {odds.map((share, index) => (
          <span key={index} class={classes("clue-bar", share === 1 && "sure", index === now && "now")}>
            {index % every === 0 && share !== odds[index - every] && <small>{chance(share)}</small>}
            <i style={{ height: `${share * 100}%` }} />
            {index % every === 0 && <b>{number(index)}</b>}
          </span>
        ))}
      </div>
    </figure>
  );
}

export function Review({ table, coach, step, goTo }: ReviewProps<Clue>) {
  const say = words().review;
  const sentence = ({ kind, seat, question, before, after }: TurningPoint) =>
    say.points[kind]({
      name: table.name(seat),
      question: (question ?? 0) + 1,
      before: chance(before),
      after: chance(after),
    });
  return (
    <>
      <h2 class="heading">{say.title}</h2>
      <p class="faint">{say.about}</p>
      {table.players.map((player) => (
        <Odds key={player.seat} coach={coach} player={player} step={step} />
      ))}
      {coach.turning_points.length > 0 && <h2 class="heading">{say.moments}</h2>}
      {coach.turning_points.map((point) => (
        <button
          key={`${point.seat}.${point.kind}`}
          type="button"
          class="clue-fact clue-moment"
          data-testid="moment"
          onClick={() => goTo(point.step)}
        >
          <Portrait index={table.players[point.seat]?.portrait ?? 0} />
          {sentence(point)}
        </button>
      ))}
    </>
  );
}
