import { reducedMotion } from "../../browser/preferences";
import type { Game } from "../contract";
import { Board } from "./board";
import { guide } from "./guide";
import { Options } from "./options";
import { Review } from "./review";
import { riddle } from "./riddle";
import { Rules } from "./rules";
import { Scores } from "./scores";
import { STAGE_MS } from "./story/confession";
import { log, moment, status, tell } from "./telling";
import type { Clue } from "./types";
import { words } from "./words";

export default {
  Board,
  status,
  tell,
  log,
  moment,
  refusals: () => words().refusals,
  Scores,
  Options,
  Rules,
  guide,
  Review,
  riddle,
  isOut: (view, seat) => view.out.includes(seat),
  // With no movement there is nothing to stage, and the confession is read in the result.
  endingMs: () => (reducedMotion.peek() ? 0 : STAGE_MS),
  takesAdvice: true,
  loadOrders: () => import("./orders"),
} satisfies Game<Clue>;
