/** The player's own pencil. What has been seen always counts for more than a mark. */
import { useNotes } from "../../../pieces/hooks";
import { kindOf } from "../cards";
import type { CardId } from "../types";
import { type CaseFile, entryOf, placeOf } from "./case-file";

export type Standing = "open" | "struck" | "certain";
export type Guess = "holds" | "lacks";

interface Mark {
  standing?: Standing;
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
  return { marks, write };
}

const kinOf = (file: CaseFile, card: CardId) =>
  file.kinds.flat().filter((other) => other !== card && kindOf(other) === kindOf(card));

const isCertain = (file: CaseFile, marks: Marks, card: CardId) =>
  marks[card]?.standing === "certain" && placeOf(file, card) === null;

export const isSettled = (file: CaseFile, card: CardId) => file.crime.length > 0 || placeOf(file, card) !== null;

/** A certain card strikes out its kin only while it is marked so, and so a slip of the thumb loses no other mark. */
export function standingOf(file: CaseFile, marks: Marks, card: CardId): Standing {
  if (isSettled(file, card)) return file.crime.includes(card) ? "certain" : "struck";
  if (kinOf(file, card).some((other) => isCertain(file, marks, other))) return "struck";
  return marks[card]?.standing ?? "open";
}

export function marked(file: CaseFile, marks: Marks, card: CardId, standing: Standing): Marks {
  const next = { ...marks };
  function set(which: CardId, to: Standing) {
    next[which] = { ...marks[which], standing: to };
  }
  const kin = kinOf(file, card);
  const certain = kin.find((other) => isCertain(file, marks, other));
  if (certain && standing === "open") for (const other of kin) set(other, "struck");
  if (certain && standing !== "struck") set(certain, "open");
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
  const guesses = { ...marks[card]?.guesses, [seat]: guess };
  const standing = guess === "holds" ? "struck" : marks[card]?.standing;
  return { ...marks, [card]: { standing, guesses } };
}
