export interface DeckEditorProps {
  /** Resolves to the deck that the table plays with, as a file. */
  load(): Promise<Blob>;
  /** Has the table play with the deck in this file. Resolves to what is wrong with it, in words. */
  use(file: File): Promise<readonly string[]>;
  onClose(): void;
}
