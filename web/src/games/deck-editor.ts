/** What the shell gives a game's card editor. The shell keeps the family's deck, and takes it to the table. */

/** Why the table lacks a deck, in the reader's language. */
export interface DeckFault {
  text: string;
  /** Where in the file, if the fault is of one card. The header is row 1. */
  row?: number | null;
  column?: string | null;
}

/** Where the family's deck is. It is `untouched` until its first change, and `kept` while only this browser has it. */
export type DeckStanding = "untouched" | "kept" | "sending" | "on_table";

export interface DeckEditorProps<Deck extends object = object> {
  /** The deck that this browser keeps, or else the table's. */
  deck: Deck;
  /** The same before its first change. */
  start: Deck;
  standing: DeckStanding;
  /** From the last try to send it. */
  faults: readonly DeckFault[];
  /** Whether the table has a deck that came from elsewhere, which sending this one would replace. */
  tableHasAnother: boolean;
  /** Keeps a change in this browser. `file` is the text of a deck file with the same cards. */
  keep(deck: Deck, file: string): void;
  /** Has the table check the deck that is kept, and play with it. */
  send(): void;
  /** Throws the kept deck away, here and at the table. */
  forget(): void;
  /** Has the table play with the deck in a file, or with null the game's own. The kept deck stays kept. */
  playWith(file: File | null): void;
  onClose(): void;
}
