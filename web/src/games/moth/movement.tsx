/**
 * What each event looks and sounds like.
 *
 * Nothing private makes a sound: the players may share a room, and a phone must not tell on its owner.
 */
import { useLayoutEffect } from "preact/hooks";
import type { Event } from "../../generated/moth";
import { useIsBuilt } from "../../pieces/backstage";
import { type Flight, fly, landAll } from "../../pieces/flights";
import { useEvents } from "../../pieces/hooks";
import { dismiss } from "../../pieces/notices";
import { type Sound, sound } from "../../pieces/sounds";
import { Shown } from "./cards";
import { type CardId, find, type MothTable } from "./types";

const STAGGER_MS = 70;
const BACKS_DEALT = 3;

function deal({ view, players }: MothTable, top: CardId): Flight[] {
  const others = players.filter(({ seat }) => seat !== view.seat);
  const backs = Array.from({ length: BACKS_DEALT }, () => others.map(({ seat }) => ({ to: `seat-${seat}` }))).flat();
  const own = [...new Set(view.hand)].map((card) => ({
    to: `card-${card}`,
    card: <Shown card={card} />,
    becomes: true,
  }));
  const turnedUp = { to: "top", card: <Shown card={top} />, becomes: true };
  return [turnedUp, ...own, ...backs].map((flight) => ({ ...flight, from: "draw" }));
}

function flightsOf(table: MothTable, event: Event, next: Event | undefined): Flight[] {
  const { view } = table;
  const at = (seat: number, card?: CardId | null) => (seat === view.seat ? [`card-${card}`, "hand"] : [`seat-${seat}`]);
  const shown = (card?: CardId | null) => (card ? <Shown card={card} /> : undefined);
  const seen = next?.type === "received" ? next.card : undefined;
  const arrive = (seat: number) => ({
    to: at(seat, seen),
    card: shown(seen),
    becomes: seat === view.seat && view.hand.filter((card) => card === seen).length === 1,
  });
  switch (event.type) {
    case "dealt":
      return deal(table, event.top);
    case "played":
    case "race_settled":
      if (event.seat === null || !event.card) return [];
      return [
        { from: at(event.seat, event.card), to: "top", card: shown(event.card), becomes: event.card === view.top },
      ];
    case "drew":
      return [{ from: "draw", ...arrive(event.seat) }];
    case "gave":
      return [{ from: at(event.seat, seen), ...arrive(event.to) }];
    case "refilled":
      return Array.from({ length: Math.min(event.cards, BACKS_DEALT) }, () => ({ from: "top", to: "draw" }));
    case "slip_returned":
      return [{ from: "lap", to: at(event.seat, event.card), card: shown(event.card) }];
    case "called":
      return event.card && event.seat === view.seat
        ? [{ from: "lap", to: at(event.seat, event.card), card: shown(event.card) }]
        : [];
    default:
      return [];
  }
}

function soundOf({ view }: MothTable, event: Event): Sound | null {
  switch (event.type) {
    case "dealt":
    case "refilled":
      return "deal";
    case "played":
    case "drew":
    case "gave":
      return "card";
    case "slapped":
      return event.seat === view.seat ? null : "slap";
    case "race_settled":
      if (event.seat === null || event.seat !== view.seat) return null;
      return event.kind === "mosquito" ? "bad" : "good";
    case "called":
      return "alarm";
    case "round_ended":
      return view.result ? null : "good";
    default:
      return null;
  }
}

export function useMovement(table: MothTable): void {
  const { view, events } = table;

  // A race is timed from the frame that shows its card, so that card does not fly in, and nothing lies over it.
  const opensRace = view.race_open && Boolean(find(events, "race_opened"));
  const isBuilt = useIsBuilt();
  useLayoutEffect(() => {
    if (!isBuilt) return;
    if (opensRace) {
      landAll();
      dismiss();
      return;
    }
    const flights = events.flatMap((event, index) => flightsOf(table, event, events[index + 1]));
    for (const [index, flight] of flights.entries()) fly({ ...flight, delay: index * STAGGER_MS });
  }, [events, isBuilt]);

  useEvents(table, (event) => {
    const name = soundOf(table, event);
    if (name) sound(name);
  });
}
