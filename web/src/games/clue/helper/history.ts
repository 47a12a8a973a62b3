/** The game and the steps that led to it. Every change is a step, so Undo always takes back the last thing done. */
import { useNotes } from "../../../pieces/hooks";
import { toast } from "../../../pieces/notices";
import { type Box, DECKS, newBox } from "./box";
import { words } from "./words";

const STEPS_KEPT = 50;

/** `draft` is a tap toward a question, and `name-2` the typing of seat 2's name. */
type Change = "draft" | "question" | "removal" | "mark" | "players" | "cards" | "page" | "newGame" | `name-${number}`;

/** The game after a change. The first release did not note what the change was. */
type Step = Box & { change?: Change };

export interface Keeping {
  box: Box;
  step(change: Change, to: Partial<Box>): void;
  undo: (() => void) | null;
}

/** What Undo can go back to, newest first, once this change is made. */
function pastOf(change: Change, steps: Step[]): Step[] {
  // The letters of a name are one step.
  if (change.startsWith("name-") && steps[0]?.change === change) return steps.slice(1);
  if (change !== "question") return steps;
  // So is a whole question, in place of the taps that made it.
  const kept = steps.filter((step, age) => step.change !== "draft" || age === steps.length - 1);
  return kept.map((step) => ({ ...step, draft: undefined }));
}

/** What is taken back may be out of sight, further down the page. */
function sayUndone({ change, questions }: Step): void {
  const say = words().undone;
  if (change === "question") toast(say.question(questions.length));
  else if (change === "removal" || change === "mark" || change === "newGame") toast(say[change]);
}

export function useBox(): Keeping {
  const blank = newBox("basic", 3);
  const [kept, keep] = useNotes<Step[]>("helper.clue", [blank]);
  const [box = blank, ...past] = kept.filter((each) => each?.deck in DECKS);
  function undo() {
    sayUndone(box);
    keep(past);
  }
  return {
    box,
    step: (change, to) => keep([{ ...box, ...to, change }, ...pastOf(change, [box, ...past])].slice(0, STEPS_KEPT)),
    undo: past.length > 0 ? undo : null,
  };
}
