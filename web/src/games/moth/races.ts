/** What the log says of races. */
import type { MothView } from "../../generated/moth";
import { type EventOf, find } from "./types";

export type Race = EventOf<"race_settled">;

export const lastRace = ({ log }: MothView): Race | undefined => find([...log].reverse(), "race_settled");

/**
 * A table that settles races by lot enters everyone with 0 ms, and those are not times.
 * The race itself is asked, because the host can change the setting in a game, and a review does not know it.
 */
export const isUntimed = ({ times }: Race): boolean => times.some(({ ms }) => ms === 0) && !times.some(({ ms }) => ms);

/** The lot alone decided it, so nobody was slow or quick. */
export const isDrawn = (race: Race | undefined): boolean => race?.by_lot === true && isUntimed(race);
