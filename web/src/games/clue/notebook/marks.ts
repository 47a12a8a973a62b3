/** The player's own pencil. What has been seen always counts for more than a mark. */
import { useMemo } from "preact/hooks";
import { useNotes } from "../../../pieces/hooks";
import { kindOf } from "../cards";
import type { CardId } from "../types";
import { type CaseFile, entryOf, placeOf } from "./case-file";

export type Standing = "open" | "struck" | "certain";
export type Guess = "holds" | "lacks";

interface Mark {
  standing?: Standing;
  /** For a struck card: its standing once there is no guess that somebody holds it. */
  beforeGuess?: Standing;
  /** By seat. */
  guesses?: Record<number, Guess | undefined>;
}

export type Marks = Partial<Record<CardId, Mark>>;

export interface Pencil {
  marks: Marks;
  write(marks: Marks): void;
}

export function usePencil(key: string): Pencil {
  const [marks, write] = useNotes<Marks>(`${key}.marks`, {});
  return useMemo(() => ({ marks, write }), [key, JSON.stringify(marks)]);
}

const kinOf = (file: CaseFile, card: CardId) =>
  file.kinds.flat().filter((other) => other !== card && kindOf(other) === kindOf(card));

const holdersOf = (mark: Mark | undefined): number[] =>
  Object.entries(mark?.guesses ?? {}).flatMap(([seat, guess]) => (guess === "holds" ? Number(seat) : []));

/** The first release kept no `beforeGuess`. A card that it struck along with a guess is taken to have been open. */
const beforeGuessOf = (mark: Mark | undefined): Standing | undefined =>
  mark?.beforeGuess ?? (mark?.standing === "struck" && holdersOf(mark).length > 0 ? "open" : undefined);

/** A guess strikes a card only while it stands: until it is taken back, or that player passes on the card. */
function ownStanding(file: CaseFile, marks: Marks, card: CardId): Standing {
  const mark = marks[card];
  const isHeld = holdersOf(mark).some((seat) => mayGuess(file, card, seat));
  return (isHeld ? undefined : beforeGuessOf(mark)) ?? mark?.standing ?? "open";
}

const isCertain = (file: CaseFile, marks: Marks, card: CardId) =>
  ownStanding(file, marks, card) === "certain" && placeOf(file, card) === null;

export const isSettled = (file: CaseFile, card: CardId) => file.crime.length > 0 || placeOf(file, card) !== null;

/** A certain card strikes out its kin only while it is marked so, and so a slip of the thumb loses no other mark. */
export function standingOf(file: CaseFile, marks: Marks, card: CardId): Standing {
  if (isSettled(file, card)) return file.crime.includes(card) ? "certain" : "struck";
  if (kinOf(file, card).some((other) => isCertain(file, marks, other))) return "struck";
  return ownStanding(file, marks, card);
}

export function marked(file: CaseFile, marks: Marks, card: CardId, standing: Standing): Marks {
  const next = { ...marks };
  function set(which: CardId, to: Standing) {
    const guesses = { ...marks[which]?.guesses };
    // A card that may be in the crime is in nobody's hand.
    if (to !== "struck") for (const seat of holdersOf(marks[which])) delete guesses[seat];
    next[which] = { standing: to, beforeGuess: to === "struck" ? to : undefined, guesses };
  }
  const kin = kinOf(file, card);
  const certain = kin.find((other) => isCertain(file, marks, other));
  if (certain && standing === "open") for (const other of kin) set(other, "struck");
  if (certain && standing !== "struck") set(certain, "open");
  // Or taking back a guess would leave two certain cards of one kind.
  for (const other of kin) {
    const mark = next[other];
    if (standing === "certain" && mark?.beforeGuess === "certain") next[other] = { ...mark, beforeGuess: "open" };
  }
  set(card, standing);
  return next;
}

export function mayGuess(file: CaseFile, card: CardId, seat: number): boolean {
  return !isSettled(file, card) && entryOf(file, card, seat)?.sign !== "lacks";
}

export function guessOf(file: CaseFile, marks: Marks, card: CardId, seat: number): Guess | undefined {
  return mayGuess(file, card, seat) ? marks[card]?.guesses?.[seat] : undefined;
}

/** A card that somebody holds is not in the crime, so that guess strikes it out too. */
export function guessed(marks: Marks, card: CardId, seat: number, guess: Guess | undefined): Marks {
  const mark = marks[card];
  const guesses = { ...mark?.guesses, [seat]: guess };
  const beforeGuess = beforeGuessOf(mark);
  if (guess !== "holds") return { ...marks, [card]: { ...mark, beforeGuess, guesses } };
  return { ...marks, [card]: { standing: "struck", beforeGuess: beforeGuess ?? mark?.standing ?? "open", guesses } };
}

/** For players who have changed seats. `seats` gives the old seat of each, and guesses about anyone else are dropped. */
export function reseated(marks: Marks, seats: readonly (number | null)[]): Marks {
  const moved = Object.entries(marks).map(([card, mark]) => {
    const guesses = seats.map((old, seat) => [seat, old === null ? undefined : mark.guesses?.[old]]);
    return [card, { ...mark, beforeGuess: beforeGuessOf(mark), guesses: Object.fromEntries(guesses) }];
  });
  return Object.fromEntries(moved);
}
