/**
 * What a card means in a life: not "played Twins", but "had twins". A phrase is found by the card's kind and title, and
 * never by its id, so a card that a family has renamed or made is told in general words round its own title.
 */
import type { Card, Goal } from "../../generated/life";
import { isDegree, isImprovement, named, titleOf } from "./deck";
import type { EventPhrases, Phrases, StoryKind } from "./types";
import { words } from "./words";

/** Titles are strangers' text, and one may be "constructor". */
const lookUp = <Phrase>(phrases: Phrases<Phrase>, item: Card | Goal): Phrase | undefined =>
  Object.keys(phrases).includes(titleOf(item)) ? phrases[titleOf(item)] : undefined;

const isPet = (card: Card): boolean => card.type === "family" && card.icons.includes("pet");

export const sortOf = (card: Card) =>
  isPet(card) ? "pet" : isDegree(card) ? "degree" : isImprovement(card) ? "improvement" : (card.type as StoryKind);

/** What someone did by adding this card to their story. `own` is whether that is the reader. */
export function deedOf(card: Card, own: boolean): string {
  const { deeds, tell } = words();
  const phrase = lookUp(deeds[card.type as StoryKind], card) ?? deeds.general[sortOf(card)];
  return tell.clause(phrase, own, { title: named(card) });
}

export function triumphOf(goal: Goal, own: boolean): string {
  const { deeds, tell } = words();
  return tell.clause(lookUp(deeds.goal, goal) ?? deeds.general.goal, own, { title: named(goal) });
}

/** The effects that harm nobody. */
const LUCKY: readonly Card["effect"][] = ["draw", "recover", "find"];

export function eventPhrasesOf(card: Card): Required<EventPhrases> {
  const { general, event } = words().deeds;
  const deed = LUCKY.includes(card.effect) ? general.luck : general.event.deed;
  const alike = event[[card.effect, card.affects].filter(Boolean).join(" ")] ?? {};
  return { ...general.event, deed, ...lookUp(alike, card) };
}
