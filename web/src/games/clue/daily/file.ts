import type { DailyCase } from "../../../generated/clue";
import { PORTRAITS } from "../../../pieces/portrait";
import { words as shared } from "../../../words";
import type { CaseFile } from "../notebook/case-file";
import { serialOf } from "./days";

export const READER = 0;

/** The case as a notebook takes it. The other players change from day to day, and are the same for everyone. */
export function fileOf(daily: DailyCase): CaseFile {
  const players = daily.hand_sizes.map((_, seat) => {
    const portrait = (serialOf(daily.day) + seat) % PORTRAITS;
    return { seat, portrait, name: shared().portraits[portrait] ?? "" };
  });
  const { kinds, hand, face_up: faceUp, questions } = daily;
  return { kinds, seat: READER, players, hand, faceUp, questions, crime: [] };
}

export const nameAt = (file: CaseFile, seat: number | null): string => file.players[seat ?? READER]?.name ?? "";
