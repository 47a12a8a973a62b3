/** A game's standing orders: what a player may tell the table to do while they are away. */
import type { Table, Types } from "./contract";

export interface Answer {
  text: string;
  /** A picture's URL. */
  picture: string;
}

/** One field of the orders. Its default answer goes first. */
export interface Question<Value extends string = string> {
  title: string;
  note?: string;
  answers: Record<Value, Answer>;
}

/** A question for each field of a game's generated type of orders. */
export type Questions<Orders> = { [Field in keyof Orders]-?: Question<Extract<Orders[Field], string>> };

export interface OrderBook<T extends Types = Types> {
  questions(): Record<string, Question>;
  /** What a move that the orders made did, in a sentence; or null if it is not worth one. */
  tell(move: T["move"], table: Table<T>): string | null;
}
