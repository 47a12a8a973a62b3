/** The notebook in sentences. */
import type { Fact, Notebook, NotebookRow } from "../../../generated/clue";
import { list, number, percent } from "../../../words/grammar";
import { nameOf } from "../cards";
import type { CardId } from "../types";
import { words } from "../words";
import { type CaseFile, entryOf, placeOf, whoIs } from "./case-file";

const OBSERVED: readonly Fact["why"][] = ["in_hand", "face_up", "seen_crime", "shown", "passed"];

export const isDeduced = (fact: Fact): boolean => !OBSERVED.includes(fact.why);

export function oddsOf(advice: Notebook | null, card: CardId): NotebookRow | undefined {
  return advice?.kinds.flat().find((row) => row.card === card);
}

/** Rounding never makes a chance look certain or impossible. */
export function chance(share: number): string {
  return percent(share > 0 && share < 1 ? Math.min(0.99, Math.max(0.01, share)) : share);
}

export function sayFact(file: CaseFile, fact: Fact): string {
  const say = words().coach;
  const card = nameOf(fact.card);
  const who = fact.seat === null ? undefined : whoIs(file, fact.seat);
  const claim = who === undefined ? say.inCrime(card, fact.holds) : say.inHand(card, fact.holds, who);
  if (fact.why === "in_hand") return say.since(claim);
  const questions = list(fact.questions.map((index) => number(index + 1)));
  return say.since(claim, say.because[fact.why]({ questions, cards: fact.cards.map(nameOf) }));
}

export function sayPlace(file: CaseFile, card: CardId): string | null {
  const say = words().notebook;
  const place = placeOf(file, card);
  if (place === null) return file.crime.includes(card) ? say.inCrime : null;
  return place === "table" ? say.faceUp : say.heldBy(whoIs(file, place));
}

export function sayEntry(file: CaseFile, card: CardId, seat: number): string | null {
  const entry = entryOf(file, card, seat);
  return entry && words().notebook.entries[entry.sign](file.players[seat]?.name ?? "", list(entry.numbers.map(number)));
}
