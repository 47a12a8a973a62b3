/** What the shell gives a game, and what a game gives the shell. web/README.md is the guide. */
import type { ComponentType } from "preact";
import type { Reaction, Settings } from "../connection/protocol";
import type { Language } from "../words/language";
import type { Album } from "./album";
import type { DeckEditorProps } from "./deck-editor";
import type { OrderBook } from "./orders";

export interface AnyView {
  seat: number | null;
  players: number;
  turn: number;
  result: { winners: readonly number[]; scores: readonly number[] } | null;
}

/** A game names its generated types once, in an interface that extends this one. */
export interface Types {
  view: AnyView;
  move: { type: string };
  event: { type: string };
  options: object;
  /** What the coach says in play. */
  advice: unknown;
  hintReason?: unknown;
  /** What the coach says of a finished game. */
  review: unknown;
}

export interface Player {
  seat: number;
  /** Never empty, and isolated, so it can go into any sentence as it is. */
  name: string;
  portrait: number;
  bot: boolean;
  away: boolean;
  standIn: boolean;
  reaction: Reaction | null;
}

export interface Intermission {
  /** The seats that it waits for. In a race, only one's own is told. */
  awaited: readonly number[];
  /** Says that this player is ready to go on, or will not enter the race. Null if they are not awaited. */
  ready: (() => unknown) | null;
}

/** The game as one screen has it at one moment. */
export interface Table<T extends Types = Types> {
  /** `watch` is a spectator, `screen` the room's big screen. Only `play` has moves. */
  mode: "play" | "watch" | "screen" | "review";
  view: T["view"];
  /** In a review, every seat's view; otherwise null. */
  open: readonly T["view"][] | null;
  /** By seat. */
  players: readonly Player[];
  /** A seat's name, ready for a sentence. */
  name(seat: number): string;
  /** What can be done now: nothing while paused or cut off, and no second answer to a question just answered. */
  legal: readonly T["move"][];
  /** The moves on their way to the server. Show each at once, as `sent` on its control if in no better way. */
  sending: readonly T["move"][];
  /** Sends a move. A refusal is shown by the shell. */
  move(move: T["move"]): void;
  /** Owns up to a race entry tried with no such race on. */
  falseStart(type: T["move"]["type"]): void;
  /** Set while the table waits for people: between two rounds, and in a race at a calm table or in a lesson. */
  intermission: Intermission | null;
  /** What happened to bring this view about. Take them with `useEvents`. */
  events: readonly T["event"][];
  /** The move that the player asked to be shown, until it is too late for it. */
  hint: T["move"] | null;
  /** Why, in a game whose hints say so. */
  hintReason?: T["hintReason"];
  /** Kept fresh for a game that `takesAdvice`, where the host allows a coach. */
  advice: T["advice"] | null;
  lesson: boolean;
  /** Public, the same on every screen and in the review, and one more than the last game's. Pick a story by it. */
  serial: number;
  paused: boolean;
  settings: Settings;
  /** Names this seat in this game, for `useNotes`. */
  key: string;
}

export interface BoardProps<T extends Types = Types> {
  table: Table<T>;
  /** Ends the board's own ending. A board has it from the end of the game until the result is first shown. */
  showResult?: () => void;
}

export interface OptionsProps<T extends Types = Types> {
  /** Only what the host has set. */
  options: Partial<T["options"]>;
  players: number;
  /** Replaces them all. For anyone but the host, the form is inside a disabled fieldset. */
  change(options: Partial<T["options"]>): void;
}

export interface ReviewProps<T extends Types = Types> extends BoardProps<T> {
  coach: T["review"];
  /** 0 is the deal. */
  step: number;
  goTo(step: number): void;
}

/** Something that the whole table should look up for. It is staged on the big screen too, so it must be public. */
export interface Moment {
  /** A `triumph` is someone's success, and a `catch` someone's undoing. */
  kind: "triumph" | "catch";
  /** A word or three. */
  title: string;
  /** One short sentence. */
  text: string;
  /** Whose faces to show, the one who acted first. */
  seats: readonly number[];
  /** A picture's URL. */
  picture?: string;
}

export interface Guidance {
  text: string;
  /** The anchors to point at. */
  point?: readonly string[];
}

/** What watchers are asked to guess. The answers are those of the game's `RIDDLE` in Python. */
export interface Riddle {
  question: string;
  choices: readonly { answer: string; name: string; picture: string }[];
}

/** The default export of a game's index.tsx. */
export interface Game<T extends Types = Types> {
  Board: ComponentType<BoardProps<T>>;
  /**
   * Whose move it is, and what to do. `mine` lights the line up, and rings as it becomes true. While a move is long on
   * its way the line says so instead, unless the text `stands`.
   */
  status(table: Table<T>): { text: string; mine: boolean; stands?: boolean };
  /** An event as a sentence for screen readers, or null. */
  tell(event: T["event"], table: Table<T>): string | null;
  /** The moment that an event deserves, or null. The shell gives every win one. */
  moment?(event: T["event"], table: Table<T>): Moment | null;
  /** The game so far, oldest first, from the view alone. */
  log(table: Table<T>): readonly string[];
  /** The game's own reasons for refusing a move, in words. */
  refusals(): Readonly<Record<string, string>>;
  /** How it ended and how the scores add up, shown under the winners' names. */
  Scores: ComponentType<BoardProps<T>>;
  Options: ComponentType<OptionsProps<T>>;
  /** Its headings begin at h2. */
  Rules: ComponentType;
  /** What the guide of the first game says now. It takes the place of the status line. */
  guide(table: Table<T>): Guidance | null;
  /** The coach's turning points. */
  Review: ComponentType<ReviewProps<T>>;
  /** Without this, watchers guess the winner. */
  riddle?(view: T["view"]): Riddle;
  /** Whether everyone can see that a seat can no longer win. */
  isOut?(view: T["view"], seat: number): boolean;
  /** Types of move that neither wait for an answer from the server nor hold up others. */
  overlapping?: readonly T["move"]["type"][];
  /** How long the board's own ending takes, before the result covers it. The last card always has time to land. */
  endingMs?(table: Table<T>): number;
  takesAdvice?: boolean;
  /** How a family's album shows what the game's `Chronicle` keeps for it. */
  // biome-ignore lint/suspicious/noExplicitAny: the shell only hands the game's own card back to it
  loadAlbum?(): Promise<{ default: Album<T, any> }>;
  /** With this, a host may upload a deck. It fetches the guide to writing one, whose headings begin at h2. */
  loadDeckGuide?(): Promise<{ default: ComponentType }>;
  /** Changing that deck on the phone. */
  loadDeckEditor?(): Promise<{ default: ComponentType<DeckEditorProps> }>;
  /** The standing orders that answer for an absent player, in a game over days. */
  loadOrders?(): Promise<{ default: OrderBook<T> }>;
}

/** What the front page knows of a game before it is fetched. Keep it small. */
export interface Cover {
  id: string;
  words: Record<Language, { name: string; pitch: string; helper?: string; daily?: string }>;
  /** Three, fanned out as cards. */
  pictures: readonly string[];
  /** A carpet of look/tokens.css. */
  mood: "lapis" | "turquoise" | "aubergine";
  seats: { fewest: number; most: number; usual: number };
  // biome-ignore lint/suspicious/noExplicitAny: each game has its own types, and the shell only hands them back to it
  load(): Promise<{ default: Game<any> }>;
  /** The page at /helper/ID, named by `words.helper`. Its headings begin at h2. */
  loadHelper?(): Promise<{ default: ComponentType }>;
  /** The puzzle of the day, named by `words.daily`. It is given a date from the address, or "" for today. */
  loadDaily?(): Promise<{ default: ComponentType<{ day: string }> }>;
}
