/** The bots that Play seats in each game: those that this browser's player last chose. */
import type { Level } from "../connection/protocol";
import type { Cover } from "../games/contract";
import { LEVELS } from "../generated/constants";
import { recall, remember } from "./storage";

export function opponentsIn({ id, seats }: Cover): readonly Level[] {
  const kept = recall<Level[]>(`opponents.${id}`, []);
  const fits = kept.length >= seats.fewest - 1 && kept.length < seats.most;
  return fits && kept.every((level) => LEVELS.includes(level)) ? kept : Array(seats.usual - 1).fill("normal");
}

export const hasChosenIn = ({ id }: Cover): boolean => recall(`opponents.${id}`, []).length > 0;

/** The wins over these bots since they were chosen, or since stronger ones were declined. */
export const winsIn = ({ id }: Cover): number => recall(`wins.${id}`, 0);

export const setWins = ({ id }: Cover, wins: number): void => remember(`wins.${id}`, wins);

export function chooseOpponents(cover: Cover, bots: readonly Level[]): void {
  if (String(bots) !== String(opponentsIn(cover))) setWins(cover, 0);
  remember(`opponents.${cover.id}`, bots);
}
