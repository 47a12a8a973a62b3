/** A family's last game, which this browser keeps for the front page. */
import { familyKey } from "../../browser/families";
import { recall, remember } from "../../browser/storage";
import type { FamilyGames } from "../../connection/protocol";
import type { Transport } from "../../connection/transport";
import { memberOf, type Opened } from "./opening";

export interface LatestGame {
  /** How many games the family had then. */
  games: number;
  game: string;
  date: number;
  winners: readonly { name: string; portrait: number }[];
}

const keyOf = (id: string): string => `${familyKey(id)}latest-game`;

export function latestGame(id: string): LatestGame | undefined {
  const kept = recall<Partial<LatestGame>>(keyOf(id), {});
  return Array.isArray(kept.winners) ? (kept as LatestGame) : undefined;
}

/** It asks only if the family has played since. */
export async function fetchLatestGame(transport: Transport, { home, keys }: Opened): Promise<void> {
  if (home.games === (latestGame(home.id)?.games ?? 0)) return;
  const [last] = ((await transport.family({ type: "games", ...keys })) as FamilyGames).games;
  if (!last) return;
  const winners = last.seats
    .filter((seat) => seat.won && !seat.bot)
    .map((seat) => memberOf(home, seat.member) ?? seat)
    .map(({ name, portrait }) => ({ name, portrait }));
  remember(keyOf(home.id), { games: home.games, game: last.game, date: last.date, winners } satisfies LatestGame);
}
