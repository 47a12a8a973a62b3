/** A finished life as a short story: what its player cared for, what came of it, what went wrong, and how it ended. */
import type { Card, LifeView, Moved, Tally } from "../../generated/life";
import { cardOf, goalOf, named, titleOf } from "./deck";
import { deedOf, eventPhrasesOf, sortOf, triumphOf } from "./deeds";
import type { Lifestyle, LifeTable, Memories, Setback, StoryKind } from "./types";
import { words } from "./words";

const CHAPTERS: readonly StoryKind[] = ["career", "family", "house", "adventure"];
/** The chapter that a life begins with. */
const DEAREST: Record<Lifestyle, StoryKind> = {
  family_first: "family",
  career_minded: "career",
  luxury_lover: "house",
  thrill_seeker: "adventure",
};

const MOST_SETBACKS = 3;

/** A long list is told by its beginning and its end. */
const shortened = <Item>(items: readonly Item[], most: number): Item[] =>
  items.filter((_, index) => index < most - 1 || index === items.length - 1);

/** The jobs up to the best paid, so that a working life ends at its height. */
function climb(jobs: readonly Card[]): readonly Card[] {
  const salaries = jobs.map((job) => job.salary);
  return jobs.slice(0, salaries.lastIndexOf(Math.max(...salaries)) + 1);
}

function memoriesOf(view: LifeView, story: readonly Card[]): Memories {
  const ofSort = (sort: ReturnType<typeof sortOf>) => story.filter((card) => sortOf(card) === sort);
  const told = (cards: readonly Card[], most: number) => shortened(cards, most).map((card) => deedOf(card, false));
  // Cards come in any order, but a deck lists the wedding before the baby.
  const place = (card: Card) => view.options.deck?.cards.indexOf(card) ?? 0;
  const loved = ofSort("family").sort((one, other) => place(one) - place(other));
  return {
    loved: told(loved.slice(0, 3), 3),
    pets: told(ofSort("pet"), 2),
    degrees: told(ofSort("degree"), 1),
    jobs: told(climb(ofSort("career")), 3),
    homes: told(ofSort("house"), 2),
    comforts: told(ofSort("improvement"), 2),
    journeys: told(ofSort("adventure"), 3),
  };
}

/** The blows that took a card out of the story: those that lasted first, and no two from events of one name. */
function setbacksOf(view: LifeView, seat: number): Setback[] {
  const blows = view.log.filter(
    (event): event is Moved => event.type === "moved" && event.source === "story" && event.source_seat === seat,
  );
  const causeOf = (blow: Moved) => cardOf(view, blow.cause);
  const isFirstOfItsName = (blow: Moved) =>
    blow === blows.find((other) => titleOf(causeOf(other)) === titleOf(causeOf(blow)));
  const setbacks = blows.filter(isFirstOfItsName).map((blow) => {
    const cause = causeOf(blow);
    const overcome = Boolean(view.stories[seat]?.includes(blow.card));
    const isLoss = !overcome && cause.effect !== "return";
    return {
      lost: isLoss ? deedOf(cardOf(view, blow.card), false) : null,
      twist: words().tell.blow(eventPhrasesOf(cause).twist, null, named(cause)),
      overcome,
    };
  });
  return [...setbacks.filter(({ lost }) => lost), ...setbacks.filter(({ lost }) => !lost)];
}

/** Its paragraphs. */
export function biography(table: LifeTable, seat: number): string[] {
  const { view } = table;
  const say = words().tale;
  const tally = view.tallies[seat] as Tally;
  const story = (view.stories[seat] ?? []).map((id) => cardOf(view, id));
  const memories = memoriesOf(view, story);
  // Each sentence has several wordings. Neighbours get different ones, and so does the next game.
  const wording = seat + view.turn_number;
  const dearest = DEAREST[tally.lifestyle];
  const has = (kind: StoryKind) => story.some((card) => card.type === kind);
  const others = CHAPTERS.filter((kind) => kind !== dearest && has(kind));
  const chapters = [
    has(dearest) ? say[dearest](memories, null) : say.otherPlans,
    ...others.map((kind) => say[kind](memories, wording)),
  ];
  const wasInsured = view.log.some((event) => event.type === "cancelled" && event.seat === seat);
  const setbacks = setbacksOf(view, seat).slice(0, MOST_SETBACKS);
  const triumphs = tally.goals.map((id) => triumphOf(goalOf(view, id), false));
  return [
    [say.opening[tally.lifestyle](table.name(seat), wording), ...(story.length > 0 ? chapters : [say.quiet])].join(" "),
    say.setbacks(setbacks, wasInsured && setbacks.length < MOST_SETBACKS, wording),
    say.ending(triumphs, wording),
  ].filter(Boolean);
}
