/** How the client reaches its tables. `main.ts` chooses a transport, and the rest of the client is given it. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { AnyFamilyRequest, AnyRequest, FamilyAnswer, Message, NewTable, Review, Room } from "./protocol";

/** One link to a table. It keeps messages in order. It may die at any time, even with no event, and is never reopened. */
export interface Channel {
  send(request: AnyRequest): void;
  close(): void;
}

/** A transport calls these later, never from inside `connect`, `send` or `close`. */
export interface ChannelEvents {
  /** Requests may now be sent. */
  opened(): void;
  /** The table's end must answer a `ping` with a `pong`, or the channel is taken for dead. */
  received(frame: Message[]): void;
  /** It has ended, or could not be opened. */
  closed(): void;
}

export type TableSummary = Pick<Room, "code" | "game" | "phase" | "days">;

/** A file to save: its URL, or a function that makes it. */
export type Download = string | (() => Promise<File>);

/** A call that fails rejects with a `Refusal`. */
export interface Transport {
  connect(code: string, events: ChannelEvents): Channel;
  /** Resolves to the new table's code. */
  createTable(table: NewTable): Promise<string>;
  lookUp(code: string): Promise<TableSummary>;
  review(gameId: string): Promise<Review>;
  /** Resolves to the deck in a file, as `configure` takes it. */
  readDeck(table: TableSummary, file: Blob): Promise<object>;
  /** Resolves to what follows from the notes of a game with real cards. */
  coach(game: string, notes: object): Promise<unknown>;
  /** Resolves to a game's puzzle for a date such as 2027-03-21. */
  daily(game: string, day: string): Promise<unknown>;
  /** Where other phones can open this client, best first. */
  addresses(): Promise<readonly string[]>;
  /** Resolves to an SVG. */
  qrCode(text: string): Promise<string>;
  /** A finished game's record. */
  recordFile(gameId: string): Download;
  /** The deck that a table plays with. */
  deckFile(table: TableSummary, format: "csv" | "xlsx"): Download;
  /** Resolves to the same deck, as a file for `readDeck`. */
  deckContent(table: TableSummary): Promise<Blob>;
  family(request: AnyFamilyRequest): Promise<FamilyAnswer>;
  /** Resolves to a family's file. */
  exportFamily(family: string, token: string): Promise<Blob>;
  /**
   * Resolves to the link of the family that now holds the file: one of the `known` ones, or a new one for `token`.
   * `sent` may be told how much of the file has gone, from 0 to 1.
   */
  importFamily(
    file: Blob,
    token: string,
    known: readonly [family: string, token: string][],
    sent?: (share: number) => void,
  ): Promise<string>;
}

export const TransportContext = createContext<Transport | null>(null);

export const useTransport = (): Transport => useContext(TransportContext) as Transport;
