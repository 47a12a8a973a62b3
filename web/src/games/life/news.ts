/** What has happened, in sentences: for the log, a screen reader, and the line beside each player. */
import type { Added, Announced, Drew, Event, Moved } from "../../generated/life";
import { isolate, list } from "../../words/grammar";
import type { Moment } from "../contract";
import { cardOf, goalOf, named, pictureOf, titleOf } from "./deck";
import { deedOf, eventPhrasesOf, triumphOf } from "./deeds";
import type { LifeTable, Who } from "./types";
import { words } from "./words";

export const whoIs = (table: LifeTable, seat: number | null): Who =>
  seat === null || (table.mode === "play" && seat === table.view.seat) ? null : table.name(seat);

const titles = ({ view }: LifeTable, cards: readonly string[]) => list(cards.map((card) => named(cardOf(view, card))));

/** Whether an event brought these cards, and not a salary. */
function isWindfall({ view, events }: LifeTable, drew: Drew): boolean {
  const among: readonly Event[] = events.includes(drew) ? events : view.log;
  const before = among[among.indexOf(drew) - 1];
  return before?.type === "resolved" && cardOf(view, before.card).effect === "draw";
}

/** The one thing that a player does in a turn. */
type Act = Drew | Added | Announced;

const isAct = (table: LifeTable, event: Event): event is Act =>
  event.type === "added" || event.type === "announced" || (event.type === "drew" && !isWindfall(table, event));

function clauseOf(table: LifeTable, act: Act): string {
  const say = words().tell;
  const own = whoIs(table, act.seat) === null;
  if (act.type === "drew") return say.earned(own, act.count);
  const card = cardOf(table.view, act.card);
  if (act.type === "added") return deedOf(card, own);
  const them = say.them(act.targets.map((seat) => whoIs(table, seat)));
  return say.clause(eventPhrasesOf(card).deed, own, { title: named(card), them });
}

/** Where a card that an event moved has gone, or what its finder made of it. */
function fateOf(table: LifeTable, { card, source, destination, destination_seat }: Moved): string {
  if (source === "discards" && destination === "story") {
    return deedOf(cardOf(table.view, card), whoIs(table, destination_seat) === null);
  }
  const fate = source === "discards" ? "found" : destination;
  return words().tell.fates[fate](titles(table, [card]), whoIs(table, destination_seat));
}

function tellMove(table: LifeTable, moved: Moved): string {
  const say = words().tell;
  if (moved.source === "discards") {
    const finder = moved.destination === "story" ? say.subject(whoIs(table, moved.destination_seat)) : null;
    return say.sentence(finder, fateOf(table, moved));
  }
  const cause = cardOf(table.view, moved.cause);
  const blow = say.blow(eventPhrasesOf(cause).blow, whoIs(table, moved.source_seat), named(cause));
  return say.sentence(null, blow + say.andThen + fateOf(table, moved));
}

export function tell(event: Event, table: LifeTable): string | null {
  const say = words().tell;
  if (event.type === "moved") return tellMove(table, event);
  if (event.type === "ended") return say.ended[event.reason];
  const who = whoIs(table, event.seat);
  const own = who === null;
  const did = (...clauses: string[]) => say.sentence(say.subject(who), clauses.join(say.and));
  if (event.type === "added" && event.paid.length > 0) {
    return did(clauseOf(table, event), say.paid(own, titles(table, event.paid)));
  }
  switch (event.type) {
    case "drew":
      return did(isWindfall(table, event) ? say.drew(own, event.count) : clauseOf(table, event));
    case "added":
    case "announced":
      return did(clauseOf(table, event));
    case "received":
      return say.sentence(null, say.fates.found(titles(table, event.cards), who));
    case "cancelled":
      return did(say.insured(own, titles(table, [event.card])));
    case "discarded":
      return did(say.gaveUp(own, titles(table, event.cards)));
    case "claimed":
      return did(say.fulfilled(own, triumphOf(goalOf(table.view, event.goal), own)));
    default:
      return null;
  }
}

export const log = (table: LifeTable): string[] => table.view.log.flatMap((event) => tell(event, table) ?? []);

export function moment(event: Event, table: LifeTable): Moment | null {
  if (event.type !== "claimed") return null;
  const goal = goalOf(table.view, event.goal);
  const say = words().tell;
  const who = whoIs(table, event.seat);
  const text = say.sentence(say.subject(who), triumphOf(goal, who === null));
  return { kind: "triumph", title: isolate(titleOf(goal)), text, seats: [event.seat], picture: pictureOf(goal) };
}

/** A seat's latest act, and all that followed it in that turn. */
function lastTurnOf(table: LifeTable, seat: number): [Act, ...Event[]] | null {
  let after: Event[] = [];
  for (const event of [...table.view.log].reverse()) {
    if (!isAct(table, event)) after.unshift(event);
    else if (event.seat === seat) return [event, ...after];
    else after = [];
  }
  return null;
}

/** A seat's latest turn in a line. It stands until that seat moves again, so there is a whole round to read it in. */
export function newsOf(table: LifeTable, seat: number): { text: string; tone?: "blow" | "triumph" } | null {
  const say = words().tell;
  const turn = lastTurnOf(table, seat);
  if (!turn) return null;
  const [act, ...after] = turn;
  const own = whoIs(table, seat) === null;
  const moves = after.filter((event): event is Moved => event.type === "moved");
  // Of several cards there is room to name only the reader's own.
  const told = moves.length > 1 ? moves.filter((moved) => moved.source_seat === table.view.seat) : moves;
  let text = [clauseOf(table, act), ...told.map((moved) => fateOf(table, moved))].join(
    told[0]?.source === "discards" ? say.and : say.so,
  );
  let tone: "blow" | "triumph" | undefined = act.type === "announced" && act.targets.length > 0 ? "blow" : undefined;
  for (const event of after) {
    if (event.type === "cancelled") text += say.butInsured(whoIs(table, event.seat));
    if (event.type === "claimed") {
      text += say.and + say.fulfilled(own, triumphOf(goalOf(table.view, event.goal), own));
      tone = "triumph";
    }
  }
  return { text: say.sentence(null, text), tone };
}
