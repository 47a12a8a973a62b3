/** Where a table's page shows its side tables. A table with enough seats fetches none of their code. */
import type { Room } from "../../connection/protocol";
import { number } from "../../words/grammar";
import { language } from "../../words/language";
import { lazily } from "../lazily";
import type { RoomProps } from "../table/parts";

const WORDS = {
  en: { table: "Table", elsewhere: "At the other tables" },
  fa: { table: "میز", elsewhere: "سر میزهای دیگر" },
};

const phone = () => import("./phone");
const part =
  <Name extends keyof Awaited<ReturnType<typeof phone>>>(name: Name) =>
  async () => ({ default: (await phone())[name] });

export const DealEveryone = lazily(part("DealEveryone"));
export const Overview = lazily(part("Overview"));
export const WhatNextAtSide = lazily(part("WhatNextAtSide"));
export const AtSide = lazily(part("AtSide"));
export const TablesButton = lazily(part("TablesButton"));
export const BigSides = lazily(() => import("./big-sides"));
const Tables = lazily(part("Tables"));

export const sidesInPlay = (room: Room) => (room.sides ?? []).filter(({ phase }) => phase === "playing");

/** People know a side table by its place among the others. */
export function sideName(room: Room, id = room.side): string | undefined {
  const place = (room.sides ?? []).findIndex((side) => side.id === id);
  return place < 0 ? undefined : `${WORDS[language.value].table} ${number(place + 1)}`;
}

/** The members who play at a side table that this link is not at, and a heading for them. */
export function elsewhere(room: Room): { title: string; ids: number[] } {
  const ids = sidesInPlay(room).flatMap(({ players }) => players.map(({ member }) => member));
  return { title: WORDS[language.value].elsewhere, ids: ids.filter((id) => !room.seats.includes(id)) };
}

export function OtherTables(props: RoomProps) {
  return props.room.sides?.length ? <Tables {...props} /> : null;
}
