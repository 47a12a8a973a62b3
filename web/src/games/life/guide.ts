/**
 * The first game's guide. It goes by what the learner has yet to try, and not by the turn, so it takes up the thread
 * again after any wrong step. coaching/life/lesson.py deals spares of all that it needs.
 */
import type { Card, LifeView } from "../../generated/life";
import type { Guidance } from "../contract";
import { cardOf, named } from "./deck";
import { sortOf } from "./deeds";
import { aimAt, isAsked, picksOf, toDiscard, wantOf } from "./picks";
import { status } from "./status";
import type { LifeTable } from "./types";
import { words } from "./words";

/** The cards to try, in the order in which they are taught. */
const TOPICS = ["pet", "degree", "career", "steal", "house"] as const;
type Topic = (typeof TOPICS)[number];

/** What else a topic's line speaks of. */
const MENTIONED: Partial<Record<Topic, string[]>> = { pet: ["lifestyle"], steal: ["goal-pet-lover"] };

const topicOf = (card: Card): string => card.effect ?? sortOf(card);

function triedIn(view: LifeView): string[] {
  return view.log.flatMap((event) => {
    if (!("seat" in event) || event.seat !== view.seat) return [];
    return event.type === "added" || event.type === "announced" ? topicOf(cardOf(view, event.card)) : event.type;
  });
}

interface Plan {
  tried: string[];
  /** What to play, the most pressing first. After the topics come the paws that the goal still lacks. */
  wanted: Topic[];
  /** The cards of the hand that the lesson can do without. */
  spare: Card[];
  hand: Card[];
}

function planOf(view: LifeView): Plan {
  const tried = triedIn(view);
  const paws: Topic[] = tried.includes("claimed") ? [] : ["pet", "steal"];
  const wanted = [...TOPICS.filter((topic) => !tried.includes(topic)), ...paws];
  const needed: string[] = tried.includes("cancelled") ? wanted : [...wanted, "insurance"];
  const hand = view.hand.map((id) => cardOf(view, id));
  return { tried, wanted, hand, spare: hand.filter((card) => !needed.includes(topicOf(card))) };
}

/** The card to play next. With none, the learner is to draw. */
function nextCard(view: LifeView, { wanted, hand, spare }: Plan): Card | undefined {
  const isFree = (card: Card) => view.hand_notes.some((note) => note.card === card.id && note.refusal === null);
  const playable = hand.filter((card) => isFree(card) && card.cost <= spare.length);
  return wanted.flatMap((topic) => playable.filter((card) => topicOf(card) === topic))[0];
}

function toDraw({ view }: LifeTable, { tried }: Plan): Guidance {
  const say = words().guide;
  const salary = view.salaries[view.seat ?? 0] ?? 1;
  const isFirst = salary > 1 && !view.log.some((event) => event.type === "drew" && event.count > 1);
  if (isFirst) return { text: say.draw(salary), point: ["draw", `salary-${view.seat}`] };
  return { text: tried.includes("house") ? say.drawOn : say.drawAgain, point: ["draw"] };
}

function toPlay(table: LifeTable, plan: Plan, card: Card): Guidance {
  const { view } = table;
  const say = words().guide;
  const topic = topicOf(card) as Topic;
  if (picksOf(table).card !== card.id) {
    const isNew = !plan.tried.includes(topic);
    const text = (isNew ? say.topics[topic] : say.paw)(named(card));
    return { text, point: [`hand-${card.id}`, ...(isNew ? (MENTIONED[topic] ?? []) : ["goal-pet-lover"])] };
  }
  const [price] = plan.spare;
  if (wantOf(table) === "pay" && price) return { text: say.pay(named(price)), point: [`hand-${price.id}`] };
  const target = view.stories.flat().find((id) => aimAt(table, id));
  if (!target) return { text: words().oneMoment };
  return { text: say.aim(named(cardOf(view, target))), point: [`story-card-${target}`] };
}

function toLetGo(table: LifeTable, { hand, spare }: Plan): Guidance {
  const order = [...spare, ...[...hand].reverse()];
  const card = order.find(({ id }) => !picksOf(table).spent.includes(id)) as Card;
  const say = words().guide;
  return { text: say[table.view.phase === "forfeit" ? "forfeit" : "discard"](named(card)), point: [`hand-${card.id}`] };
}

function toAnswer({ view }: LifeTable, { hand }: Plan): Guidance {
  const say = words().guide;
  if (!hand.some((card) => card.effect === "insurance")) return { text: say.allow, point: ["allow"] };
  const isFirst = !view.log.some((event) => event.type === "resolved" && event.seat !== view.seat);
  return { text: isFirst && view.pending?.at_stake.length ? say.insure : say.insureAgain, point: ["insure"] };
}

export function guide(table: LifeTable): Guidance | null {
  const { view } = table;
  const say = words().guide;
  if (view.result) return null;
  const plan = planOf(view);
  const isMine = view.turn === view.seat;
  if (isAsked(table)) return toAnswer(table, plan);
  if (view.pending) return { text: isMine ? say.rivalAnswers : view.answer === "allow" ? say.allowed : say.wait };
  if (toDiscard(table) > 0) return toLetGo(table, plan);
  if (view.phase === "claim" && isMine) {
    const inReach = view.goals.filter((goal) => goal.taken_by === null && goal.missing[view.turn]?.length === 0);
    return { text: say.claim, point: inReach.map((goal) => `goal-${goal.id}`) };
  }
  if (view.phase === "forfeit" || (plan.wanted.length === 0 && !isMine)) return { text: status(table).text };

  const card = nextCard(view, plan);
  const { card: lifted } = picksOf(table);
  if (wantOf(table) && lifted !== card?.id) return { text: say.putBack, point: ["put-back"] };
  const next = card ? toPlay(table, plan, card) : toDraw(table, plan);
  // The partner's turns are too short for a line of their own, so the next line is begun in them.
  return isMine ? next : { text: next.text };
}
