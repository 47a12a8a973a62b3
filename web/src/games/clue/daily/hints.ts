/** Which hint comes next, given the player's marks. The steps and the deal come with the case: nothing here reasons. */
import type { DailyCase, Step } from "../../../generated/clue";
import { cardsOf } from "../cards";
import { type CaseFile, othersOf } from "../notebook/case-file";
import { guessed, guessOf, type Marks, marked, standingOf } from "../notebook/marks";
import type { CardId } from "../types";

export type Hint =
  { type: "mistake"; card: CardId; seat: number | null } | { type: "step"; number: number } | { type: "ready" };

/** A mark that the real deal contradicts cannot follow from the questions. */
function mistakeIn(daily: DailyCase, file: CaseFile, marks: Marks): Hint | undefined {
  const cards = file.kinds.flat();
  for (const card of cards) {
    for (const { seat } of othersOf(file)) {
      const guess = guessOf(file, marks, card, seat);
      if (guess && (guess === "holds") !== daily.hands[seat]?.some((held) => held === card)) {
        return { type: "mistake", card, seat };
      }
    }
  }
  const crime = cardsOf(daily.crime);
  const card =
    cards.find((each) => !crime.includes(each) && standingOf(file, marks, each) === "certain") ??
    crime.find((each) => standingOf(file, marks, each) === "struck");
  return card && { type: "mistake", card, seat: null };
}

/** The first step that is not in the notebook, and that something which is not there either still rests on. */
function nextStep({ steps }: DailyCase, file: CaseFile, marks: Marks): Hint | undefined {
  function isWritten({ seat, holds }: Pick<Step, "seat" | "holds">, card: CardId): boolean {
    if (seat === null) return standingOf(file, marks, card) === "certain";
    return guessOf(file, marks, card, seat) === (holds ? "holds" : "lacks");
  }
  function missingFor(number: number): number[] {
    const { rule, grounds } = steps[number] as Step;
    // To find the last card of a kind, it does not matter who holds the others.
    const missing = grounds
      .filter(
        ({ source, card }) =>
          source === "step" && (rule !== "last_of_kind" || standingOf(file, marks, card) !== "struck"),
      )
      .filter((ground) => !isWritten(ground, ground.card));
    return [number, ...missing.flatMap((ground) => missingFor(ground.number))];
  }
  const missing = steps.flatMap((step, number) =>
    step.seat === null && !step.cards.every((card) => isWritten(step, card)) ? missingFor(number) : [],
  );
  return missing.length > 0 ? { type: "step", number: Math.min(...missing) } : undefined;
}

export function hintFor(daily: DailyCase, file: CaseFile, marks: Marks): Hint {
  return mistakeIn(daily, file, marks) ?? nextStep(daily, file, marks) ?? { type: "ready" };
}

/** The marks, with the hint's step written or its mistake rubbed out. */
export function following(hint: Hint, daily: DailyCase, file: CaseFile, marks: Marks): Marks {
  if (hint.type === "ready") return marks;
  if (hint.type === "mistake") {
    return hint.seat === null
      ? marked(file, marks, hint.card, "open")
      : guessed(marks, hint.card, hint.seat, undefined);
  }
  const { cards, seat, holds } = daily.steps[hint.number] as Step;
  return cards.reduce(
    (so, card) =>
      seat === null ? marked(file, so, card, "certain") : guessed(so, card, seat, holds ? "holds" : "lacks"),
    marks,
  );
}

/** The questions that a step cites, counted from 0. */
export function questionsOf({ questions, grounds }: Step): number[] {
  return [...questions, ...grounds.flatMap(({ source, number }) => (source === "passed" ? number : []))];
}
