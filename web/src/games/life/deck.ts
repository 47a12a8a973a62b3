/** The faces of the deck in play, which may be a family's own: its ids, titles and pictures are strangers' text. */
import ours from "deck-pictures:../../../../src/dorehami/games/life/deck.csv";
import others from "pictures:../../../../src/dorehami/games/life/pictures.txt";
import type { Card, Deck, Goal, LifeView } from "../../generated/life";
import { isolate } from "../../words/grammar";
import { language } from "../../words/language";
import type { Kind } from "./types";
import { words } from "./words";

// One request for each of our own deck's pictures would weigh three times as much, and fail when the link drops.
export const PICTURES = new Map(Object.entries({ ...others, ...ours }));

const FALLBACK_PICTURES: Record<Kind | "goal", string> = {
  family: "red-heart",
  career: "briefcase",
  house: "house",
  adventure: "compass",
  event: "glowing-star",
  goal: "trophy",
};

export const pictureOf = (item: { picture: string; type?: Kind }): string =>
  PICTURES.get(item.picture) ?? (PICTURES.get(FALLBACK_PICTURES[item.type ?? "goal"]) as string);

export const titleOf = (item: Card | Goal): string => (language.value === "fa" ? item.title_fa : item.title_en);

/** A title, ready for a sentence. */
export const named = (item: Card | Goal): string => words().quoted(isolate(titleOf(item)));

const deckOf = (view: LifeView) => view.options.deck as Deck;

const cardsById = new WeakMap<Deck, Map<string, Card>>();

export function cardOf(view: LifeView, id: string): Card {
  const deck = deckOf(view);
  if (!cardsById.has(deck)) cardsById.set(deck, new Map(deck.cards.map((card) => [card.id, card])));
  return cardsById.get(deck)?.get(id) as Card;
}

export const goalOf = (view: LifeView, id: string): Goal => deckOf(view).goals.find((goal) => goal.id === id) as Goal;

export const isDegree = (card: Card): boolean => card.type === "career" && card.salary === 0;
export const isImprovement = (card: Card): boolean => card.type === "house" && card.needs !== null;
