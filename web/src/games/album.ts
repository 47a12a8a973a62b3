/** What a game may add to a family's memory: pages for its album, and words for its records. */
import type { ComponentType } from "preact";
import type { Language } from "../words/language";
import type { Table, Types } from "./contract";

export interface Album<T extends Types = Types, Card = unknown> {
  /** One player's game at a glance, about 130 px wide. `card` is what the game's `Chronicle` kept. It has no buttons. */
  Snapshot: ComponentType<{ card: Card }>;
  /** The whole of it. The table has a spectator's last view. */
  Page: ComponentType<{ table: Table<T>; seat: number }>;
}

export interface Medal {
  /** A picture's URL. */
  picture: string;
  words: Record<Language, { title: string; feat(value: number): string }>;
}

/** The default export of a game's medals.ts, by the names of the feats in its `Chronicle`. */
export type Medals = Readonly<Record<string, Medal>>;
