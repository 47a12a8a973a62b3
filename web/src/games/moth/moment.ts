import type { Event } from "../../generated/moth";
import type { Moment } from "../contract";
import { cardName, pictureOf } from "./cards";
import { type MothTable, who } from "./types";
import { words } from "./words";

/** A right call. Everyone is shown the card that was caught, so this tells no secret. */
export function moment(event: Event, table: MothTable): Moment | null {
  if (event.type !== "called" || !event.card) return null;
  const say = words();
  return {
    kind: "catch",
    title: say.call,
    text: say.log.caught(who(table, event.guard), who(table, event.seat), cardName(event.card)),
    seats: [event.guard, event.seat],
    picture: pictureOf(event.card),
  };
}
