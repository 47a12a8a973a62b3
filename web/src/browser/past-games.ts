/** The finished games that this browser was at, newest first. */
import type { PastGame } from "../connection/protocol";
import { recall, remember } from "./storage";

export interface KnownGame extends PastGame {
  /** When this browser first heard that it was over, as `Date.now()`. */
  seen: number;
}

const MOST_KEPT = 200;

export const knownGames = (): KnownGame[] => recall<KnownGame[]>("games", []).filter((game) => game?.id);

/** Takes a table's latest games, oldest first. */
export function listGames(games: readonly PastGame[]): void {
  const known = knownGames();
  const added = games.filter(({ id }) => !known.some((other) => other.id === id));
  if (added.length === 0) return;
  remember("games", [...added.reverse().map((game) => ({ ...game, seen: Date.now() })), ...known].slice(0, MOST_KEPT));
}
