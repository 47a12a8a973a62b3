import type {
  BoxNotes,
  ClueOptions,
  ClueReview,
  ClueView,
  Event,
  HintReason,
  Move,
  Notebook,
} from "../../generated/clue";
import type { BoardProps, Table, Types } from "../contract";

export interface Clue extends Types {
  view: ClueView;
  move: Move;
  event: Event;
  options: ClueOptions;
  advice: Notebook;
  hintReason: HintReason;
  review: ClueReview;
}

export type ClueTable = Table<Clue>;
export type Props = BoardProps<Clue>;

/** Any card, those of the board game too. */
export type CardId = BoxNotes["hand"][number];

/** Someone in a sentence: a name, or null for the reader. */
export type Who = string | null;
