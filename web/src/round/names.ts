import type { Player } from "../games/contract";
import { words } from "../words";
import { isolate } from "../words/grammar";
import type { Round } from "./controller";
import type * as protocol from "./protocol";

/** Someone's name, ready for a sentence. Bots and the nameless go by their portrait's. */
export function nameOf(person: { name: string; portrait: number }): string {
  return isolate(person.name || (words().portraits[person.portrait] ?? ""));
}

export function asPlayer(player: protocol.Player, seat: number): Player {
  const { portrait, bot } = player;
  return { seat, name: nameOf(player), portrait, bot: bot !== null, away: false, standIn: false, reaction: null };
}

/** A player at a live table, with whether they are there. */
export function seated(round: Round, player: protocol.Player, seat: number): Player {
  const member = round.room.value?.members.find((other) => other.id === player.member);
  const reaction = round.reactions.value.find((shown) => shown.member === player.member)?.reaction ?? null;
  return { ...asPlayer(player, seat), away: member?.online === false, standIn: Boolean(member?.stand_in), reaction };
}
