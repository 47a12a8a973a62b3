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

/** The titles that a life is told from, each oldest first. */
export interface Memories {
  loved: string[];
  pets: string[];
  degrees: string[];
  jobs: string[];
  homes: string[];
  comforts: string[];
  journeys: string[];
}
