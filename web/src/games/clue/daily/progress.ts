/** What this browser keeps of each day's case, and the stars and the streak that follow from it. */
import { recall } from "../../../browser/storage";
import { useNotes } from "../../../pieces/hooks";
import type { Marks } from "../notebook/marks";
import { after, type Day, isDay } from "./days";

export interface Progress {
  /** The day, on this phone, on which the case was begun. */
  begun: Day;
  marks: Marks;
  hints: number;
  /** The step that the last hint gave, until the player goes on. */
  hinted: number | null;
  /** The last hint said that the marks are enough, and they have not changed since. */
  isReady?: boolean;
  /** There is one accusation. */
  verdict: { on: Day; solved: boolean; named: readonly string[] } | null;
}

export const MOST_STARS = 3;
const HINTS_FOR_TWO_STARS = 2;

/** A key for each day, so that damage to one loses no other. The number is the version of `Progress`. */
const keyOf = (day: Day): string => `clue-daily.1.${day}`;

const fieldsOf = (kept: unknown): Record<string, unknown> => (typeof kept === "object" ? { ...kept } : {});
const isCount = (kept: unknown): kept is number => Number.isInteger(kept) && (kept as number) >= 0;

function isMark(kept: unknown): boolean {
  const { standing, beforeGuess, guesses } = fieldsOf(kept);
  return (
    [standing, beforeGuess].every((each) => [undefined, "open", "struck", "certain"].includes(each as string)) &&
    Object.values(fieldsOf(guesses)).every((guess) => guess === "holds" || guess === "lacks")
  );
}

/** Keeps each part that can be read. */
function read(kept: unknown): Progress | null {
  const { begun, marks, hints, hinted, isReady, verdict } = fieldsOf(kept);
  const { on, solved, named } = fieldsOf(verdict);
  if (!isDay(begun)) return null;
  return {
    begun,
    marks: Object.fromEntries(Object.entries(fieldsOf(marks)).filter(([, mark]) => mark && isMark(mark))),
    hints: isCount(hints) ? hints : 0,
    hinted: isCount(hinted) ? hinted : null,
    isReady: isReady === true,
    verdict: isDay(on) ? { on, solved: solved === true, named: Array.isArray(named) ? named : [] } : null,
  };
}

/** Null until the case is begun. */
export const progressOf = (day: Day): Progress | null => read(recall(keyOf(day), {}));

export function useProgress(day: Day): [Progress | null, (progress: Progress) => void] {
  const [kept, keep] = useNotes<object>(keyOf(day), {});
  return [read(kept), keep];
}

export const starsFor = (hints: number): number => (hints === 0 ? MOST_STARS : hints <= HINTS_FOR_TWO_STARS ? 2 : 1);

/** A case that was begun on its day may be finished after midnight. */
function isInStreak(day: Day): boolean {
  const progress = progressOf(day);
  return Boolean(progress?.verdict?.solved && progress.begun <= day && progress.verdict.on <= after(day, 1));
}

/** Whether a case could still join the streak. */
export function isInTime(day: Day, today: Day): boolean {
  const progress = progressOf(day);
  return !progress?.verdict && (progress?.begun ?? today) <= day && today <= after(day, 1);
}

/**
 * How many days in a row have been solved. A case that is still in time neither counts nor breaks the row. It starts
 * from tomorrow, which someone who has flown west may have solved already.
 */
export function streakOn(today: Day): number {
  let streak = 0;
  for (let day = after(today, 1); ; day = after(day, -1)) {
    if (isInStreak(day)) streak++;
    else if (!isInTime(day, today)) return streak;
  }
}
