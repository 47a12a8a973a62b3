import { edition } from "../edition";
import { words } from ".";

/** A reason in words: the game's own first, then the table's. A newer server may know reasons that this page does not. */
export function sayRefusal(reason: string, ofGame: Readonly<Record<string, string>> = {}): string {
  const ofTable: Readonly<Record<string, string>> = words().refusals;
  return ofGame[reason] ?? edition.refusals?.()[reason] ?? ofTable[reason] ?? words().refusals.unknown;
}
