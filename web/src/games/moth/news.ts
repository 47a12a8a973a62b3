import type { MothView } from "../../generated/moth";
import type { EventOf } from "./types";

export type News = EventOf<"race_settled" | "called">;

/** The latest race or call, until `turns` turns have ended since it or another race has opened. */
export function newsIn({ log }: MothView, turns: number): News | null {
  let ended = 0;
  for (const event of [...log].reverse()) {
    if (event.type === "race_settled" || event.type === "called") return event;
    if (event.type === "turn_ended") ended++;
    if (event.type === "race_opened" || ended >= turns) break;
  }
  return null;
}
