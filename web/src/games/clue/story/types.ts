import type { Crime } from "../../../generated/clue";

export type Suspect = Crime["suspect"];

/** Something has been taken from the house. The crime says who took it, with what, and where it is hidden. */
export interface Case {
  title: string;
  /** As the object of "I took". */
  thing: string;
  /** Read before anything is known, so it names no suspect, weapon or room. */
  opening: string;
  /** In the suspect's own voice. None names a weapon or a room, since it must go with any. */
  motives: Record<Suspect, string>;
  /** What follows once the thing is found. */
  ending: string;
}

export interface Character {
  role: string;
  introduction: string;
  /** How a confession begins, said when caught. */
  admissions: readonly ((thing: string) => string)[];
  /** The same in a letter, by a culprit who got away. */
  boast(thing: string): string;
}
