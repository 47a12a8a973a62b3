import type { DailyCase } from "../../../generated/clue";
import { DRESSES } from "../../../pieces/dress";
import { namesOfFace } from "../../../words/faces";
import type { CaseFile } from "../notebook/case-file";
import { serialOf } from "./days";

export const READER = 0;

/** The case as a notebook takes it. The other players change from day to day, and are the same for everyone. */
export function fileOf(daily: DailyCase): CaseFile {
  const players = daily.hand_sizes.map((_, seat) => {
    const portrait = (serialOf(daily.day) + seat) % DRESSES;
    return { seat, portrait, name: namesOfFace(portrait)[0] };
  });
  const { kinds, hand, face_up: faceUp, questions } = daily;
  return { kinds, seat: READER, players, hand, faceUp, questions, crime: [] };
}

export const nameAt = (file: CaseFile, seat: number | null): string => file.players[seat ?? READER]?.name ?? "";
