/** A game that is played with real cards, as it has been entered. Its user sits in seat 0, and the rest to their left. */
import type { BoxNotes, BoxQuestion } from "../../../generated/clue";
import { isolate } from "../../../words/grammar";
import { KINDS, SUSPECTS } from "../cards";
import type { CaseFile } from "../notebook/case-file";
import type { Marks } from "../notebook/marks";
import type { Wanted } from "../picks";
import type { CardId } from "../types";
import { visibleName } from "./names";
import { words } from "./words";

export type Deck = BoxNotes["deck"];

export const ME = 0;
export const SEAT_COUNTS = [2, 3, 4, 5, 6];

const WEAPONS: CardId[] = ["rope", "candlestick", "knife", "pistol"];
const ROOMS: CardId[] = ["kitchen", "hall", "dining_room", "lounge", "library"];

export const DECKS: Record<Deck, { kinds: CaseFile["kinds"]; asked: Wanted }> = {
  basic: { kinds: [SUSPECTS, WEAPONS.slice(0, 3), ROOMS.slice(0, 3)], asked: 2 },
  advanced: { kinds: [SUSPECTS, WEAPONS, ROOMS], asked: 2 },
  grand: {
    kinds: [SUSPECTS, [...WEAPONS, "poison", "pestle"], [...ROOMS, "courtyard", "cellar", "roof", "bathhouse"]],
    asked: 2,
  },
  board: {
    kinds: [
      SUSPECTS,
      [...WEAPONS, "lead_pipe", "wrench"],
      [...ROOMS, "ballroom", "conservatory", "billiard_room", "study"],
    ],
    asked: "each",
  },
};

export interface Person {
  name: string;
  /** Someone with no name is "Player 3". They keep that number when they change seats; without it, it is their seat's. */
  number?: number;
  portrait: number;
  cards: number;
}

/** The question that is being entered. */
export interface Draft {
  asker?: number;
  cards: CardId[];
  answerer?: number;
}

export interface Box {
  /** `table` sets up a new game, and `players` corrects one that has begun. */
  stage: "table" | "players" | "hand" | "faceUp" | "play";
  deck: Deck;
  people: readonly Person[];
  hand: CardId[];
  faceUp: CardId[];
  questions: BoxQuestion[];
  marks: Marks;
  draft?: Draft;
}

export const dealtOf = (deck: Deck) => DECKS[deck].kinds.flat().length - KINDS.length;

/** Below zero when the hands hold more cards than there are. */
export const leftOver = ({ deck, people }: Box): number =>
  people.reduce((left, { cards }) => left - cards, dealtOf(deck));

export const freePortrait = (people: readonly Person[]): number =>
  [0, 1, 2, 3, 4, 5].find((portrait) => !people.some((person) => person.portrait === portrait)) ?? 0;

/** Even hands, for the same people as before as far as they go. */
export function newBox(deck: Deck, seats: number, before: readonly Person[] = []): Box {
  const cards = Math.floor(dealtOf(deck) / seats);
  const people: Person[] = before.slice(0, seats).map(({ name, portrait }) => ({ name, portrait, cards }));
  while (people.length < seats) people.push({ name: "", portrait: freePortrait(people), cards });
  return { stage: "table", deck, people, hand: [], faceUp: [], questions: [], marks: {}, draft: undefined };
}

/** The card that one showed is often filled in from the hand, so it follows a hand that has been corrected. */
export function questionsFittingHand({ questions, hand }: Box): BoxQuestion[] {
  return questions.map((question) => {
    const held = question.cards.filter((card) => hand.includes(card));
    if (question.answerer !== ME || held.some((card) => card === question.shown)) return question;
    return { ...question, shown: held.length === 1 ? held[0] : null };
  });
}

/** What someone is called if they are given no name. */
export const labelOf = ({ number }: Person, seat: number): string =>
  seat === ME ? words().me : words().player(number ?? seat + 1);

export const calledOf = (person: Person, seat: number): string =>
  seat === ME ? words().me : isolate(visibleName(person.name) || labelOf(person, seat));

/** The other seats, in the order in which they answer this one. */
export const leftOf = ({ people }: Box, seat: number): number[] =>
  people.slice(1).map((_, step) => (seat + step + 1) % people.length);

export function caseFileOf(box: Box): CaseFile {
  const questions = box.questions.map((question) => {
    const others = leftOf(box, question.asker);
    const passed = question.answerer === null ? others : others.slice(0, others.indexOf(question.answerer));
    return { ...question, passed, shown: question.shown ?? null };
  });
  const players = box.people.map((person, seat) => ({ seat, portrait: person.portrait, name: calledOf(person, seat) }));
  return { kinds: DECKS[box.deck].kinds, seat: ME, players, hand: box.hand, faceUp: box.faceUp, questions, crime: [] };
}

export function notesOf({ deck, people, hand, faceUp, questions }: Box): BoxNotes {
  return { deck, hand_sizes: people.map(({ cards }) => cards), hand, face_up: faceUp, questions };
}
