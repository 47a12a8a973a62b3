import type { Event, MothOptions, MothReview, MothView, Move, Settings } from "../../generated/moth";
import type { Table, Types } from "../contract";

export interface Moth extends Types {
  view: MothView;
  move: Move;
  event: Event;
  options: MothOptions;
  review: MothReview;
}

export type MothTable = Table<Moth>;
export type CardId = MothView["top"];
export type Kind = "number" | "spider" | "mosquito" | "cockroach" | "ant" | "moth";
export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;

/** Whom a sentence is about. The reader is spoken to, not of. */
export interface Who {
  name: string;
  me: boolean;
}

export const who = (table: MothTable, seat: number): Who => ({ name: table.name(seat), me: seat === table.view.seat });

export const kindOf = (card: CardId) => card.split("-")[0] as Kind;
export const numberOf = (card: CardId) => Number(card.split("-")[1]);
const WORTH: Partial<Record<Kind, number>> = { number: -1, moth: 1 };
/** Moths first, then the other insects, then the numbers. */
export const byWorth = (cards: readonly CardId[]) =>
  [...cards].sort((one, other) => (WORTH[kindOf(other)] ?? 0) - (WORTH[kindOf(one)] ?? 0));
export const settingsOf = (view: MothView) => view.options.settings as Required<Settings>;

/** The first move or event of this type whose fields are as given. */
export function find<Item extends Move | Event, Type extends Item["type"]>(
  items: readonly (Item | null)[],
  type: Type,
  fields: Partial<Extract<Item, { type: Type }>> = {},
): Extract<Item, { type: Type }> | undefined {
  const agrees = (item: Item) => Object.entries(fields).every(([name, value]) => item[name as keyof Item] === value);
  return items.find((item): item is Extract<Item, { type: Type }> => item?.type === type && agrees(item));
}

/** What the sentence for a turning point is made from. */
export interface Facts {
  name: string;
  other: string;
  card: string;
  amount: number;
}
