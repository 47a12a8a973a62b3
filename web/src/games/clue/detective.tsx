/** A player at the table, with what they have just said. */
import type { ClueView, Question } from "../../generated/clue";
import { Seat } from "../../pieces/seat";
import { list } from "../../words/grammar";
import type { Player } from "../contract";
import { Evidence, titleOf } from "./cards";
import { isRevealing } from "./reveal";
import type { Props } from "./types";
import { words } from "./words";

/** The question that lies on the table: the open one, or the last until something else happens. */
export function questionOnTable(view: ClueView): Question | undefined {
  const accusedSince = view.accusers.length > 0 || view.verdicts.some(({ after }) => after === view.questions.length);
  return view.asking ?? (accusedSince ? undefined : view.questions[view.questions.length - 1]);
}

function saying(view: ClueView, seat: number): keyof ReturnType<typeof words>["says"] | null {
  if (view.result) return view.result.winners.includes(seat) ? "solved" : null;
  if (view.accusers.includes(seat))
    return view.phase === "accuse" && !view.waiting.includes(seat) ? "ready" : "accuses";
  if (view.phase === "join") return view.waiting.includes(seat) || view.out.includes(seat) ? null : "ready";
  const question = questionOnTable(view);
  if (question?.asker === seat) return "asks";
  return question?.passed.includes(seat) ? "passes" : question?.answerer === seat ? "shows" : null;
}

export function Detective({ table, player, picking }: Props & { player: Player; picking: boolean }) {
  const { view, open } = table;
  const { seat } = player;
  const isOwn = seat === view.seat;
  const said = (picking && view.phase === "ask") || isRevealing(table) ? null : saying(view, seat);
  const hand = isOwn ? undefined : open?.[seat]?.hand;
  return (
    <Seat
      player={player}
      active={view.waiting.includes(seat)}
      out={view.out.includes(seat)}
      cards={isOwn || hand ? undefined : view.hand_sizes[seat]}
      says={said && <span class={`clue-says ${said}`}>{words().says[said]}</span>}
    >
      {hand && (
        <div class="clue-open-hand" role="img" aria-label={list(hand.map(titleOf))} data-testid={`open-${seat}`}>
          {hand.map((card) => (
            <Evidence key={card} card={card} size="tiny" />
          ))}
        </div>
      )}
    </Seat>
  );
}
