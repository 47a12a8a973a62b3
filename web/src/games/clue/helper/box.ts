/** A game that is played with real cards, as it has been entered. Its user sits in seat 0, and the rest to their left. */
import type { BoxNotes, BoxQuestion } from "../../../generated/clue";
import { useNotes } from "../../../pieces/hooks";
import { isolate } from "../../../words/grammar";
import { deckOf, KINDS } from "../cards";
import type { CaseFile } from "../notebook/case-file";
import type { Marks } from "../notebook/marks";
import type { Wanted } from "../picks";
import type { CardId } from "../types";
import { words } from "./words";

export type Deck = BoxNotes["deck"];

export const ME = 0;
export const SEAT_COUNTS = [2, 3, 4, 5, 6];
const STEPS_KEPT = 50;

export const DECKS: Record<Deck, { kinds: CardId[][]; asked: Wanted }> = {
  basic: { kinds: deckOf(6, 3, 3), asked: 2 },
  advanced: { kinds: deckOf(6, 4, 5), asked: 2 },
  board: { kinds: deckOf(6, 6, 9), asked: "each" },
};

export interface Person {
  name: string;
  portrait: number;
  cards: number;
}

export interface Box {
  stage: "table" | "hand" | "faceUp" | "play";
  deck: Deck;
  people: readonly Person[];
  hand: CardId[];
  faceUp: CardId[];
  questions: BoxQuestion[];
  marks: Marks;
}

const dealtOf = (deck: Deck) => DECKS[deck].kinds.flat().length - KINDS.length;

/** Below zero when the hands hold more cards than there are. */
export const leftOver = ({ deck, people }: Box): number =>
  people.reduce((left, { cards }) => left - cards, dealtOf(deck));

/** Even hands, for the same people as before as far as they go. */
export function newBox(deck: Deck, seats: number, before: readonly Person[] = []): Box {
  const free = [0, 1, 2, 3, 4, 5].filter((portrait) => !before.some((person) => person.portrait === portrait));
  const people = Array.from({ length: seats }, (_, seat) => ({
    ...(before[seat] ?? { name: "", portrait: free.shift() ?? 0 }),
    cards: Math.floor(dealtOf(deck) / seats),
  }));
  return { stage: "table", deck, people, hand: [], faceUp: [], questions: [], marks: {} };
}

export interface Keeping {
  box: Box;
  /** Makes a change that can be undone. */
  step(change: Partial<Box>): void;
  /** Makes one that is undone with the step before it, such as a letter of a name. */
  amend(change: Partial<Box>): void;
  undo: (() => void) | null;
}

export function useBox(): Keeping {
  const blank = newBox("basic", 3);
  const [kept, keep] = useNotes<Box[]>("helper.clue", [blank]);
  const [box = blank, ...past] = kept.filter((each) => each?.deck in DECKS);
  return {
    box,
    step: (change) => keep([{ ...box, ...change }, box, ...past].slice(0, STEPS_KEPT)),
    amend: (change) => keep([{ ...box, ...change }, ...past]),
    undo: past.length > 0 ? () => keep(past) : null,
  };
}

/** The other seats, in the order in which they answer this one. */
export const leftOf = ({ people }: Box, seat: number): number[] =>
  people.slice(1).map((_, step) => (seat + step + 1) % people.length);

export function caseFileOf(box: Box): CaseFile {
  const questions = box.questions.map((question) => {
    const others = leftOf(box, question.asker);
    const passed = question.answerer === null ? others : others.slice(0, others.indexOf(question.answerer));
    return { ...question, passed, shown: question.shown ?? null };
  });
  const players = box.people.map(({ name, portrait }, seat) => ({
    seat,
    portrait,
    name: seat === ME ? words().me : isolate(name.trim() || words().player(seat + 1)),
  }));
  return { kinds: DECKS[box.deck].kinds, seat: ME, players, hand: box.hand, faceUp: box.faceUp, questions, crime: [] };
}

export function notesOf({ deck, people, hand, faceUp, questions }: Box): BoxNotes {
  return { deck, hand_sizes: people.map(({ cards }) => cards), hand, face_up: faceUp, questions };
}
