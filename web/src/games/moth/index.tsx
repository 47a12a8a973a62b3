import type { Game } from "../contract";
import { Board } from "./board";
import { endingMs } from "./ending/length";
import { guide } from "./guide";
import { log, tell } from "./log";
import { moment } from "./moment";
import { Options } from "./options";
import { Review } from "./review";
import { Rules } from "./rules";
import { Scores } from "./scores";
import { status } from "./status";
import type { Moth } from "./types";
import { words } from "./words";

export default {
  Board,
  status,
  tell,
  moment,
  log,
  refusals: () => words().refusals,
  Scores,
  Options,
  Rules,
  guide,
  Review,
  endingMs,
  overlapping: ["watch"],
} satisfies Game<Moth>;
