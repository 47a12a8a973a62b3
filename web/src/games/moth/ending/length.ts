import type { MothTable } from "../types";
import { bestEscapes, SCENE_MS } from "./escapes";

/** A player goes on with a tap. This is for one who has put the phone down. */
const PLAYER_MS = 120_000;

/** How long the last round's ending is shown before the result: on a screen that nobody taps, once through. */
export function endingMs({ mode, view, players }: MothTable): number {
  if (mode === "play" && !players[view.seat ?? 0]?.standIn) return PLAYER_MS;
  const ended = view.past_rounds[view.past_rounds.length - 1];
  return Math.max(1, ended ? bestEscapes(ended).length : 0) * SCENE_MS;
}
