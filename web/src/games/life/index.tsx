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

/** The last goal has its moment before the result covers the table. */
const LAST_GOAL_MS = 2500;

export default {
  Board,
  status,
  tell,
  moment,
  log,
  refusals: () => words().refusals,
  endingMs: ({ view }) => (view.goals.every((goal) => goal.taken_by !== null) ? LAST_GOAL_MS : 0),
  Scores,
  Options,
  Rules,
  guide,
  Review,
  loadAlbum: () => import("./album"),
  loadDeckGuide: () => import("./deck-guide"),
  loadDeckEditor: () => import("./editor"),
  loadOrders: () => import("./orders"),
} satisfies Game<Life>;
