/** A finished life as a short story, whose chapters come in the order in which they were begun. */
import type { Card, Tally } from "../../generated/life";
import { isolate } from "../../words/grammar";
import { cardOf, goalOf, isDegree, isImprovement, titleOf } from "./deck";
import type { LifeTable, Memories, StoryKind } from "./types";
import { words } from "./words";

/** A long life is told by its beginning and its end. */
const MOST_NAMED = 2;

function memoriesOf(story: readonly Card[]): Memories {
  function titles(kind: StoryKind, test: (card: Card) => boolean = () => true): string[] {
    const all = story.filter((card) => card.type === kind && test(card)).map((card) => isolate(titleOf(card)));
    return all.length > MOST_NAMED ? [...all.slice(0, MOST_NAMED - 1), ...all.slice(-1)] : all;
  }
  const isPet = (card: Card) => card.icons.includes("pet");
  return {
    loved: titles("family", (card) => !isPet(card)),
    pets: titles("family", isPet),
    degrees: titles("career", isDegree),
    jobs: titles("career", (card) => !isDegree(card)),
    homes: titles("house", (card) => !isImprovement(card)),
    comforts: titles("house", isImprovement),
    journeys: titles("adventure"),
  };
}

export function biography(table: LifeTable, seat: number, tally: Tally): string {
  const { view } = table;
  const say = words().tale;
  const story = (view.stories[seat] ?? []).map((id) => cardOf(view, id));
  const memories = memoriesOf(story);
  const kinds = [...new Set(story.map((card) => card.type as StoryKind))];
  const goals = tally.goals.map((id) => isolate(titleOf(goalOf(view, id))));
  // Neighbours are told in different words.
  const otherwise = seat % 2 === 1;
  return [
    say.opening[tally.lifestyle](table.name(seat)),
    ...(kinds.length > 0 ? kinds.map((kind) => say[kind](memories, otherwise)) : [say.quiet]),
    say.ending(goals, otherwise),
  ].join(" ");
}
