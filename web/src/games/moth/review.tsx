import type { Conduct, Moment } from "../../generated/moth";
import { Portrait } from "../../pieces/portrait";
import { number } from "../../words/grammar";
import type { ReviewProps } from "../contract";
import { cardName, Shown } from "./cards";
import { Figures } from "./scores";
import type { Moth, MothTable } from "./types";
import { words } from "./words";

function told({ kind, seat, other, card, amount, fan }: Moment, table: MothTable): string {
  const facts = { name: table.name(seat), other: table.name(other ?? seat), card: card ? cardName(card) : "", amount };
  const say = words().review;
  return [say.moments[kind](facts), fan != null && say.toCount(fan)].filter(Boolean).join(" ");
}

export function Review({ table, coach, step, goTo }: ReviewProps<Moth>) {
  const say = words().review;
  const rows = Object.entries(say.conduct).flatMap(([field, name]) => {
    const figures = coach.conduct.map((conduct) => conduct[field as keyof Conduct]);
    if (figures.every((figure) => figure === null)) return [];
    return [[name, figures.map((figure) => (figure === null ? "-" : number(figure)))] as const];
  });
  return (
    <>
      {coach.moments.length === 0 && <p class="faint">{say.quiet}</p>}
      {coach.moments.map((moment, index) => (
        <button
          key={index}
          type="button"
          class="moth-moment moth-small"
          aria-current={moment.step === step}
          data-testid="moment"
          onClick={() => goTo(moment.step)}
        >
          <Portrait index={table.players[moment.seat]?.portrait ?? 0} />
          <span>
            <b>{words().scores.round(moment.round)}</b>
            {told(moment, table)}
          </span>
          {moment.card && <Shown card={moment.card} />}
        </button>
      ))}
      <Figures table={table} caption={say.caption} rows={rows} />
    </>
  );
}
