/** How a side table looks and stands, on a phone and on the big screen alike. */
import { nameOf } from "../../connection/names";
import type { Room, SideInfo } from "../../connection/protocol";
import { words as common } from "../../words";
import { membersOf } from "../table/parts";
import { words } from "./words";

const MOODS = ["madder", "lapis", "turquoise", "aubergine"];

/** Each table has a carpet of its own, so that a child who cannot read finds it too. */
export const moodOf = (room: Room, side: SideInfo): string | undefined =>
  MOODS[(room.sides ?? []).indexOf(side) % MOODS.length];

export function isDeserted(room: Room, side: SideInfo): boolean {
  const ids = side.players.map(({ member }) => member);
  return !membersOf(room, ids).some(({ bot, online }) => online && !bot);
}

export function standing(room: Room, side: SideInfo): string {
  const say = words();
  if (side.phase === "given_up") return say.givenUp;
  if (side.phase === "playing")
    return isDeserted(room, side) ? say.nobodyThere : side.paused ? say.paused : say.playing;
  return side.winners.length > 0 ? common().winners(side.winners.map(nameOf)) : common().result.nobody;
}
