/** What people are called. Bots and the nameless go by their portrait's name, unless someone else has it. */
import { computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Player } from "../games/contract";
import { namesOfFace } from "../words/faces";
import { isolate, number } from "../words/grammar";
import { nameKey } from "../words/names";
import type { Connection } from "./connection";
import type * as protocol from "./protocol";

interface Person {
  name: string;
  portrait: number;
  /** The member's id goes by either name. */
  id?: number;
  member?: number;
}

const people = signal<readonly Person[]>([]);

const idOf = (person: Person): number => person.id ?? person.member ?? -1;

function freeName(portrait: number, taken: ReadonlySet<string>): string {
  const [usual, spare] = namesOfFace(portrait);
  for (let attempt = 0; ; attempt++) {
    const name = [usual, spare][attempt] ?? `${spare} ${number(attempt)}`;
    if (!taken.has(nameKey(name))) return name;
  }
}

const defaultNames = computed(() => {
  const taken = new Set(people.value.map(({ name }) => nameKey(name)));
  const byMember = new Map<string, string>();
  for (const person of people.value) {
    const who = `${idOf(person)}.${person.portrait}`;
    if (person.name || byMember.has(who)) continue;
    const name = freeName(person.portrait, taken);
    byMember.set(who, name);
    taken.add(nameKey(name));
  }
  return { byMember, taken };
});

/** Says who is on this page, so that no two of them get one name. They are listed anew when `source` changes. */
export function usePeople<Source>(source: Source, list: (source: Source) => readonly Person[]): void {
  useLayoutEffect(() => {
    people.value = list(source);
    return () => {
      people.value = [];
    };
  }, [source]);
}

/** The name that someone who types none would get with this portrait. */
export const defaultName = (portrait: number): string => freeName(portrait, defaultNames.value.taken);

/** Someone's name, ready for a sentence. */
export function nameOf(person: Person): string {
  const { name, portrait } = person;
  return isolate(name || (defaultNames.value.byMember.get(`${idOf(person)}.${portrait}`) ?? defaultName(portrait)));
}

export function asPlayer(player: protocol.Player, seat: number): Player {
  const bot = player.bot !== null && !player.left;
  return { seat, name: nameOf(player), portrait: player.portrait, bot, away: false, standIn: false, reaction: null };
}

/** A player at a live table, with whether they are there. */
export function seated(connection: Connection, player: protocol.Player, seat: number): Player {
  const member = connection.room.value?.members.find((other) => other.id === player.member);
  const reaction = connection.reactions.value.find((shown) => shown.member === player.member)?.reaction ?? null;
  const standIn = Boolean(member?.stand_in || player.left);
  return { ...asPlayer(player, seat), away: member?.online === false, standIn, reaction };
}
