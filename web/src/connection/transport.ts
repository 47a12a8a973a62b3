/** How the client reaches its tables. `main.ts` chooses a transport, and the rest of the client is given it. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { AnyRequest, Message, NewTable, Review, Room } from "./protocol";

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

export type TableSummary = Pick<Room, "code" | "game" | "phase">;

/** A call that fails rejects with a `Refusal`. */
export interface Transport {
  connect(code: string, events: ChannelEvents): Channel;
  /** Resolves to the new table's code. */
  createTable(table: NewTable): Promise<string>;
  lookUp(code: string): Promise<TableSummary>;
  review(gameId: string): Promise<Review>;
  /** Resolves to the deck in a file, as `configure` takes it. */
  readDeck(game: string, file: Blob): Promise<object>;
  /** Resolves to what follows from the notes of a game with real cards. */
  coach(game: string, notes: object): Promise<unknown>;
  /** Where other phones can open this client, best first. */
  addresses(): Promise<readonly string[]>;
  /** Resolves to an SVG. */
  qrCode(text: string): Promise<string>;
  /** Where to download a finished game's record. */
  recordUrl(gameId: string): string;
  /** Where to download the deck that a table plays with. */
  deckUrl(code: string, format: "csv" | "xlsx"): string;
}

export const TransportContext = createContext<Transport | null>(null);

export const useTransport = (): Transport => useContext(TransportContext) as Transport;
