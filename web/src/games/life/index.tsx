import type { Game } from "../contract";
import { Board } from "./board";
import { guide } from "./guide";
import { Options } from "./options";
import { Review } from "./review";
import { Rules } from "./rules";
import { Scores } from "./scores";
import { log, status, tell } from "./telling";
import type { Life } from "./types";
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
  loadDeckGuide: () => import("./deck-guide"),
  loadDeckEditor: () => import("./editor"),
} satisfies Game<Life>;
