/** How much of a game this browser has shown to a seat, so that a return can begin with the rest. */
import { recall, remember } from "../../browser/storage";
import type { Connection } from "../../connection/connection";

export interface Look {
  /** How many lines the log had. */
  lines: number;
  /** The last of them, which may have grown since. */
  last: string;
  /** The number of the last move that the seat's orders had made. */
  ordered: number;
  /** How many deadlines the seat had missed. */
  missed: number;
}

const looks = new WeakMap<Connection, Map<string, number>>();

/** Whether this page has been at the table before now, in the lobby or in another game. */
export const hasBeenHere = (connection: Connection): boolean => looks.has(connection);

/** When this page stopped showing each seat, by the key of its `Table`. */
export function looksOf(connection: Connection): Map<string, number> {
  const known = looks.get(connection) ?? new Map<string, number>();
  looks.set(connection, known);
  return known;
}

export const NO_LOOK: Look = { lines: 0, last: "", ordered: 0, missed: 0 };

export function lastLook(key: string): Look | null {
  const kept = recall<Partial<Look>>(`${key}.look`, {});
  return typeof kept.lines === "number" ? { ...NO_LOOK, ...kept } : null;
}

export const noteLook = (key: string, look: Look): void => remember(`${key}.look`, look);

export function linesSince(look: Look, log: readonly string[]): readonly string[] {
  return log.slice(look.lines > 0 && log[look.lines - 1] !== look.last ? look.lines - 1 : look.lines);
}
