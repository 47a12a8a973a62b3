import type { Card, Chapter, Event, LifeOptions, LifeReview, LifeView, Move, Tally } from "../../generated/life";
import type { BoardProps, Table, Types } from "../contract";

export interface Life extends Types {
  view: LifeView;
  move: Move;
  event: Event;
  options: LifeOptions;
  review: LifeReview;
}

export type LifeTable = Table<Life>;
export type Props = BoardProps<Life>;

export type Kind = Card["type"];
export type StoryKind = Chapter["type"];
/** One of the icons that goals ask for. */
export type Sign = Card["icons"][number];
export type Lifestyle = Tally["lifestyle"];

/** Someone in a sentence: a name, or null for the reader. */
export type Who = string | null;

export type Effect = NonNullable<Card["effect"]>;

/** By a card's title. */
export type Phrases<Phrase = string> = Readonly<Record<string, Phrase>>;

export interface EventPhrases {
  /** What its player did to `{them}`. */
  deed: string;
  /** What befell `{who}`, before the card that it cost is named. */
  blow?: string;
  /** The same in a biography, where it follows what had gone well and a «but». */
  twist?: string;
}

/** A language's phrases for the cards and goals of our own decks, and its general ones for any other. */
export interface Deeds extends Record<StoryKind | "goal", Phrases> {
  /** First by what the event does, such as "remove" or "steal pet". */
  event: Phrases<Phrases<EventPhrases>>;
  general: Record<StoryKind | "pet" | "degree" | "improvement" | "goal" | "luck", string> & {
    event: Required<EventPhrases>;
  };
}

/** The deeds that a life is told from. */
export interface Memories {
  loved: string[];
  pets: string[];
  degrees: string[];
  jobs: string[];
  homes: string[];
  comforts: string[];
  journeys: string[];
}

export interface Setback {
  /** The deed that it undid for good, if any. */
  lost: string | null;
  twist: string;
  /** The card came back to the story. */
  overcome: boolean;
}
