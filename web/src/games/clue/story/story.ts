/**
 * A game's story, from its serial number and its crime.
 *
 * Each part is taken in turn from its own list, so the next game differs in every part. The number of cases is prime:
 * someone who plays other games in between, at a steady rate, still meets them all before any comes again.
 */
import type { Crime } from "../../../generated/clue";
import { titleOf } from "../cards";
import type { Case } from "./types";
import { words } from "./words";

export interface Confession {
  heading: string;
  /** In the culprit's voice, one for each card: who and why, with what, and where. */
  lines: readonly [string, string, string];
  ending: string;
}

const inTurn = <T>(among: readonly T[], serial: number): T => among[serial % among.length] as T;

const caseOf = (serial: number): Case => inTurn(Object.values(words().cases), serial);

/** It is not given the crime, and so cannot hint at it. */
export function openingOf(serial: number): { title: string; text: string } {
  const { title, opening } = caseOf(serial);
  return { title, text: opening };
}

/** A culprit who is not `caught` confesses in a letter. */
export function confessionOf(serial: number, { suspect, weapon, room }: Crime, caught = true): Confession {
  const say = words();
  const { thing, motives, ending } = caseOf(serial);
  const { admissions, boast } = say.characters[suspect];
  const admission = caught ? inTurn(admissions, serial) : boast;
  return {
    heading: (caught ? say.confesses : say.leavesLetter)(titleOf(suspect)),
    lines: [
      `${admission(thing)} ${motives[suspect]}`,
      inTurn(say.means[weapon], serial),
      inTurn(say.hidingPlaces[room], serial),
    ],
    ending: caught ? ending : inTurn(say.escapes, serial),
  };
}
