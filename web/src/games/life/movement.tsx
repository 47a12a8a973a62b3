/** What is seen and heard as things happen. */
import type { Event, Moved } from "../../generated/life";
import { useArrival } from "../../pieces/backstage";
import { CardBack } from "../../pieces/card";
import { fly } from "../../pieces/flights";
import { useEvents } from "../../pieces/hooks";
import { type Sound, sound } from "../../pieces/sounds";
import { LifeCard } from "./cards";
import { cardOf, goalOf } from "./deck";
import { GoalHead } from "./goals";
import type { LifeTable } from "./types";

const APART_MS = 90;
const AFTER_FLIGHT_MS = 400;

const inHand = (seat: number | null, card: string | undefined) => [`hand-${card}`, `seat-${seat}`];
const inStory = (seat: number | null, card: string) => [`story-card-${card}`, `story-${seat}`];
const anchorsOf = (place: Moved["source"], seat: number | null, card: string) =>
  place === "discards" ? "discards" : (place === "hand" ? inHand : inStory)(seat, card);

function draw(seat: number, cards: readonly (string | undefined)[], delay = 0): void {
  for (const [index, card] of cards.entries()) {
    const to = card ? inHand(seat, card) : `seat-${seat}`;
    fly({ from: "pile", to, card: <CardBack size="small" />, delay: delay + index * APART_MS, becomes: Boolean(card) });
  }
}

const unseen = (count: number) => Array.from({ length: count }, () => undefined);

function move(table: LifeTable, event: Event): void {
  const { view } = table;
  const copy = (card: string) => <LifeCard card={cardOf(view, card)} size="normal" />;
  // An event with no targets is over at once, so what it brings waits until its card has been seen to fall.
  const unopposed = table.events.some(({ type }) => type === "announced");
  const delay = unopposed ? AFTER_FLIGHT_MS : 0;
  function discard(seat: number, cards: readonly string[]) {
    for (const [index, card] of cards.entries()) {
      fly({ from: inHand(seat, card), to: "discards", card: copy(card), delay: index * APART_MS });
    }
  }

  switch (event.type) {
    case "drew":
      if (event.seat !== view.seat) draw(event.seat, unseen(event.count), delay);
      break;
    case "received":
      if (event.seat === view.seat) draw(event.seat, event.cards, delay);
      break;
    case "added": {
      const { seat, card } = event;
      fly({ from: inHand(seat, card), to: inStory(seat, card), card: copy(card), becomes: true });
      discard(seat, event.paid);
      break;
    }
    case "announced":
      if (event.targets.length === 0) discard(event.seat, [event.card]);
      else fly({ from: inHand(event.seat, event.card), to: "event", card: copy(event.card), becomes: true });
      break;
    case "cancelled":
      fly({ from: inHand(event.seat, event.insurance), to: "middle", card: copy(event.insurance) });
      fly({ from: ["event", "middle"], to: "discards", card: copy(event.card), delay: AFTER_FLIGHT_MS });
      break;
    case "resolved":
      if (!unopposed) fly({ from: "event", to: "discards", card: copy(event.card) });
      break;
    case "moved": {
      const { card, source, source_seat, destination, destination_seat } = event;
      const to = anchorsOf(destination, destination_seat, card);
      fly({
        from: anchorsOf(source, source_seat, card),
        to,
        card: copy(card),
        delay,
        becomes: destination !== "discards",
      });
      break;
    }
    case "discarded":
      discard(event.seat, event.cards);
      break;
    case "claimed": {
      const card = (
        <span class="life-goal life-prize">
          <GoalHead goal={goalOf(view, event.goal)} />
        </span>
      );
      fly({ from: `goal-${event.goal}`, to: `story-${event.seat}`, card });
      break;
    }
  }
}

const SOUNDS: Partial<Record<Event["type"], Sound>> = {
  drew: "deal",
  added: "card",
  announced: "card",
  answered: "tick",
  cancelled: "good",
  resolved: "card",
  discarded: "card",
  claimed: "good",
};

function soundOf(event: Event, seat: number | null): Sound | undefined {
  if (event.type === "announced" && event.targets.some((target) => target === seat)) return "alarm";
  if (event.type === "moved" && event.source === "story" && event.source_seat === seat) return "bad";
  return SOUNDS[event.type];
}

export function useMovement(table: LifeTable): void {
  const { view } = table;
  useArrival(() => {
    if (view.log.length > 0 || table.mode === "review") return;
    for (const [seat, size] of view.hand_sizes.entries()) {
      draw(seat, seat === view.seat ? view.hand : unseen(size), seat * APART_MS);
    }
    sound("deal");
  });
  useEvents(table, (event) => {
    move(table, event);
    const heard = soundOf(event, view.seat);
    if (heard) sound(heard);
  });
}
