/** A finished life as a short story, whose chapters come in the order in which they were begun. */
import type { Card, Tally } from "../../generated/life";
import { isolate } from "../../words/grammar";
import { cardOf, goalOf, isDegree, isImprovement, titleOf } from "./deck";
import type { LifeTable, Memories, StoryKind } from "./types";
import { words } from "./words";

/** The jobs up to the best paid, so that a working life ends at its height. */
function climb(jobs: readonly Card[]): readonly Card[] {
  const salaries = jobs.map((job) => job.salary);
  return jobs.slice(0, salaries.lastIndexOf(Math.max(...salaries)) + 1);
}

/** A long chapter is told by its beginning and its end. */
const firstAndLast = (cards: readonly Card[]) =>
  cards.filter((_, index) => index === 0 || index === cards.length - 1).map((card) => isolate(titleOf(card)));

function memoriesOf(story: readonly Card[]): Memories {
  const ofKind = (kind: StoryKind) => story.filter((card) => card.type === kind);
  const isPet = (card: Card) => card.icons.includes("pet");
  return {
    loved: firstAndLast(ofKind("family").filter((card) => !isPet(card))),
    pets: firstAndLast(ofKind("family").filter(isPet)),
    degrees: firstAndLast(story.filter(isDegree)),
    jobs: firstAndLast(climb(ofKind("career").filter((card) => !isDegree(card)))),
    homes: firstAndLast(ofKind("house").filter((card) => !isImprovement(card))),
    comforts: firstAndLast(story.filter(isImprovement)),
    journeys: firstAndLast(ofKind("adventure")),
  };
}

export function biography(table: LifeTable, seat: number, tally: Tally): string {
  const { view } = table;
  const say = words().tale;
  const story = (view.stories[seat] ?? []).map((id) => cardOf(view, id));
  const memories = memoriesOf(story);
  const kinds = [...new Set(story.map((card) => card.type as StoryKind))];
  const goals = tally.goals.map((id) => isolate(titleOf(goalOf(view, id))));
  // Each sentence has two wordings, and no two of the four seats get the same mixture.
  const otherwise = (early: boolean) => (early ? seat % 2 === 1 : seat === 1 || seat === 2);
  const chapter = (kind: StoryKind) => say[kind](memories, otherwise(kind === "family" || kind === "career"));
  return [
    say.opening[tally.lifestyle](table.name(seat)),
    ...(kinds.length > 0 ? kinds.map(chapter) : [say.quiet]),
    say.ending(goals, otherwise(false)),
  ].join(" ");
}
