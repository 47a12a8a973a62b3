/** The game in sentences: the status line, the log, and what a screen reader hears. */
import type { Event, Moved } from "../../generated/life";
import { list } from "../../words/grammar";
import { cardOf, goalOf, named } from "./deck";
import { isAsked, picksOf, toDiscard, wantOf } from "./picks";
import type { LifeTable, Who } from "./types";
import { words } from "./words";

/** The status line holds two lines of about half this. */
const LONGEST_STATUS = 84;

export const whoIs = (table: LifeTable, seat: number | null): Who =>
  seat === null || (table.mode === "play" && seat === table.view.seat) ? null : table.name(seat);

const titles = ({ view }: LifeTable, cards: readonly string[]) => list(cards.map((card) => named(cardOf(view, card))));

function tellMove(table: LifeTable, event: Moved): string {
  const say = words().log;
  const card = titles(table, [event.card]);
  const [from, to] = [whoIs(table, event.source_seat), whoIs(table, event.destination_seat)];
  if (event.source === "discards") return say.recovered(to, card);
  if (event.destination === "story") return say.stolen(from, to, card);
  return event.destination === "hand" ? say.returned(from, card) : say.lost(from, card);
}

export function tell(event: Event, table: LifeTable): string | null {
  const say = words().log;
  if (event.type === "moved") return tellMove(table, event);
  if (event.type === "ended") return say.ended[event.reason];
  const who = whoIs(table, event.seat);
  switch (event.type) {
    case "drew":
      return say.drew(who, event.count);
    case "received":
      return say.received(who, titles(table, event.cards));
    case "added":
      return say.added(who, titles(table, [event.card]), titles(table, event.paid));
    case "announced": {
      const targets = event.targets.map((seat) => whoIs(table, seat));
      return say.announced(who, titles(table, [event.card]), targets);
    }
    case "cancelled":
      return say.cancelled(who, titles(table, [event.card]));
    case "discarded":
      return say.discarded(who, titles(table, event.cards));
    case "claimed":
      return say.claimed(who, named(goalOf(table.view, event.goal)));
    default:
      return null;
  }
}

export const log = (table: LifeTable): string[] => table.view.log.flatMap((event) => tell(event, table) ?? []);

/** What the player is to do now, if anything. */
function task(table: LifeTable): string | null {
  const { view } = table;
  const say = words().status;
  const { card, spent } = picksOf(table);
  const want = wantOf(table);
  if (isAsked(table)) return say.answer;
  if (toDiscard(table) > 0)
    return view.phase === "forfeit" ? say.forfeit : say.discard(toDiscard(table) - spent.length);
  if (view.turn !== view.seat) return null;
  if (view.phase === "claim") return say.claim;
  if (view.phase !== "act") return null;
  if (want && card) return want === "pay" ? say.pay(cardOf(view, card).cost - spent.length) : say[want];
  return view.hand_notes.some((note) => note.refusal === null) ? say.act : say.onlyDraw;
}

function waiting(table: LifeTable): string {
  const { view } = table;
  const say = words().status;
  const name = table.name(view.turn);
  if (view.phase === "answer") return view.answer ? say.answered : say.answering;
  if (view.phase === "forfeit")
    return say.forfeiting(list(view.to_discard.flatMap((owed, seat) => (owed ? table.name(seat) : []))));
  if (view.phase === "claim") return say.claiming(name);
  if (view.phase === "discard") return say.discarding(name);
  // Cards land small in a story, so the line names the last one while there is room.
  const [last] = view.log.slice(-1);
  const both = [last && tell(last, table), say.turnOf(name)].filter(Boolean).join(" ");
  return both.length <= LONGEST_STATUS ? both : say.turnOf(name);
}

export function status(table: LifeTable): { text: string; mine: boolean } {
  if (table.view.result) return { text: log(table).pop() ?? "", mine: false };
  const text = table.mode === "play" ? task(table) : null;
  return { text: text ?? waiting(table), mine: text !== null };
}
