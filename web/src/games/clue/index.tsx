import type { Game } from "../contract";
import { Board } from "./board";
import { KINDS } from "./cards";
import { guide } from "./guide";
import { Options } from "./options";
import { turnsAt } from "./reveal";
import { Review } from "./review";
import { Rules } from "./rules";
import { Scores } from "./scores";
import { log, status, tell } from "./telling";
import type { Clue } from "./types";
import { words } from "./words";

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
  endingMs: turnsAt(KINDS.length + 0.5),
  takesAdvice: true,
} satisfies Game<Clue>;
