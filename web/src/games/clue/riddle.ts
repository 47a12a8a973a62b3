import type { Riddle } from "../contract";
import { pictureOf, titleOf } from "./cards";
import type { Clue } from "./types";
import { words } from "./words";

/** Watchers guess the culprit, among the suspects who do not lie face up. */
export function riddle({ kinds, face_up }: Clue["view"]): Riddle {
  const suspects = kinds[0].filter((suspect) => !face_up.includes(suspect));
  return {
    question: words().whoDidIt,
    choices: suspects.map((answer) => ({ answer, name: titleOf(answer), picture: pictureOf(answer) })),
  };
}
