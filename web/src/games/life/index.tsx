import type { Game } from "../contract";
import { Board } from "./board";
import { guide } from "./guide";
import { log, moment, tell } from "./news";
import { Options } from "./options";
import { Review } from "./review";
import { Rules } from "./rules";
import { Scores } from "./scores";
import { status } from "./status";
import type { Life } from "./types";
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
  loadDeckGuide: () => import("./deck-guide"),
  loadDeckEditor: () => import("./editor"),
} satisfies Game<Life>;
