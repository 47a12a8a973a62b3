import type { Game } from "../contract";
import { Board } from "./board";
import { guide } from "./guide";
import { Options } from "./options";
import { REVEAL_MS } from "./reveal";
import { Review } from "./review";
import { Rules } from "./rules";
import { Scores } from "./scores";
import { log, status, tell } from "./telling";
import type { Clue } from "./types";
import { words } from "./words";

const A_LOOK_MS = 600;

export default {
  Board,
  status,
  tell,
  log,
  refusals: () => words().refusals,
  Scores,
  Options,
  Rules,
  guide,
  Review,
  isOut: (view, seat) => view.out.includes(seat),
  endingMs: REVEAL_MS + A_LOOK_MS,
  takesAdvice: true,
} satisfies Game<Clue>;
