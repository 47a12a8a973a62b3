/** What one person has seen and heard. Nothing here reasons: that is the player's part, or the coach's. */
import { useMemo } from "preact/hooks";
import type { Player } from "../../contract";
import { cardsOf } from "../cards";
import type { CardId, ClueTable, Who } from "../types";

export interface Heard {
  asker: number;
  cards: readonly CardId[];
  passed: readonly number[];
  answerer: number | null;
  shown: CardId | null;
}

export interface CaseFile {
  kinds: readonly (readonly CardId[])[];
  /** Whose it is; null for someone who only watches. */
  seat: number | null;
  players: readonly Pick<Player, "seat" | "name" | "portrait">[];
  hand: readonly CardId[];
  faceUp: readonly CardId[];
  /** The last may still await its card. */
  questions: readonly Heard[];
  /** Only for an owner who is out, and has looked. At the end, the others' files stay as they left them. */
  crime: readonly CardId[];
}

/** It stays the same object until something is written in it. */
export function useCaseFile({ view, players }: ClueTable): CaseFile {
  const faces = JSON.stringify(players.map(({ name, portrait }) => [name, portrait]));
  return useMemo(
    () => ({
      kinds: view.kinds,
      seat: view.seat,
      players,
      hand: view.hand,
      faceUp: view.face_up,
      questions: view.asking ? [...view.questions, view.asking] : view.questions,
      crime: view.crime && view.out.includes(view.seat ?? -1) ? cardsOf(view.crime) : [],
    }),
    [view.kinds, view.seat, faces, view.hand, view.face_up, view.questions, view.asking, view.crime, view.out],
  );
}

export function whoIs(file: Pick<CaseFile, "seat" | "players">, seat: number): Who {
  return seat === file.seat ? null : (file.players[seat]?.name ?? "");
}

/** In the order in which they answer the file's owner. */
export function othersOf({ players, seat }: CaseFile): CaseFile["players"] {
  return seat === null ? players : [...players.slice(seat + 1), ...players.slice(0, seat)];
}

/** Where a card has been seen: at a seat, face up, or nowhere yet. */
export function placeOf(file: CaseFile, card: CardId): number | "table" | null {
  if (file.hand.includes(card)) return file.seat;
  if (file.faceUp.includes(card)) return "table";
  return file.questions.find((question) => question.shown === card)?.answerer ?? null;
}

export interface Entry {
  /** `knows`: the owner has shown them this card. `maybe`: they showed somebody this one or another. */
  sign: "holds" | "lacks" | "knows" | "maybe";
  /** The questions at which it happened, counted from 1. */
  numbers: readonly number[];
}

const indexes = new WeakMap<CaseFile["questions"], Map<CardId, number[]>>();

/** The numbers of the questions that named each card. Every cell of a notebook asks for them. */
function questionsAbout({ questions }: CaseFile): Map<CardId, number[]> {
  const known = indexes.get(questions);
  if (known) return known;
  const index = new Map<CardId, number[]>();
  for (const [place, { cards }] of questions.entries()) {
    for (const card of cards) index.set(card, [...(index.get(card) ?? []), place + 1]);
  }
  indexes.set(questions, index);
  return index;
}

/** What stands in the notebook where a card meets a player. */
export function entryOf(file: CaseFile, card: CardId, seat: number): Entry | null {
  const asked = questionsAbout(file).get(card);
  if (!asked) return null;
  const entry = (sign: Entry["sign"], fits: (question: Heard) => boolean): Entry | null => {
    const numbers = asked.filter((number) => fits(file.questions[number - 1] as Heard));
    return numbers.length > 0 ? { sign, numbers } : null;
  };
  if (file.hand.includes(card)) return entry("knows", ({ asker, shown }) => asker === seat && shown === card);
  const seen = entry("holds", ({ answerer, shown }) => answerer === seat && shown === card);
  const passed = entry("lacks", (heard) => heard.passed.includes(seat));
  if (seen || passed || placeOf(file, card) !== null) return seen ?? passed;
  return entry("maybe", ({ answerer, shown }) => answerer === seat && shown === null);
}
