/** The first game. Its deal and its partner's turns are set, so each of the learner's turns has one thing to teach. */
import type { Move } from "../../generated/life";
import type { Guidance } from "../contract";
import { isAsked, picksOf, wantOf } from "./picks";
import { status } from "./telling";
import type { LifeTable } from "./types";
import { type Words, words } from "./words";

type Line = keyof Words["guide"];

/** By the learner's turn: what to say, the move to ask for, and what else to point at. */
const SCRIPT: Readonly<Record<number, readonly [Line, Move, ...string[]]>> = {
  1: ["cat", { type: "play", card: "persian-cat" }, "lifestyle"],
  3: ["degree", { type: "play", card: "university" }, "goal-pet-lover"],
  5: ["doctor", { type: "play", card: "doctor" }],
  7: ["draw", { type: "draw", count: 3 }, "salary-0"],
  9: ["fish", { type: "play", card: "goldfish" }],
  11: ["drawAgain", { type: "draw", count: 3 }],
  13: ["house", { type: "play", card: "gilan-cottage", pay: ["dizin"] }],
  15: ["event", { type: "play", card: "kebab-smell", target: "mynah" }],
};
const EVIL_EYE_TURN = 8;

const sameMove = (one: Move, other: Move) => JSON.stringify(one) === JSON.stringify(other);

/** Whether the learner's story is what the script has made it by now. */
function isOnScript({ view }: LifeTable): boolean {
  const played = Object.entries(SCRIPT).flatMap(([turn, [, move]]) =>
    Number(turn) < view.turn_number && move.type === "play" ? move.card : [],
  );
  return played.join() === view.stories[0]?.join();
}

function scripted(table: LifeTable, open: readonly Move[]): Guidance | null {
  const { view } = table;
  const say = words().guide;
  // The partner's turns are too short for a line of their own, so the next line is begun in them.
  const early = view.turn !== view.seat && view.turn_number !== EVIL_EYE_TURN;
  const step = SCRIPT[view.turn_number + Number(early)];
  if (!step || !isOnScript(table)) return null;
  const [line, move, ...also] = step;
  if (early) return { text: say[line], point: also };
  if (!open.some((other) => sameMove(other, move))) return null;
  if (move.type !== "play") return { text: say[line], point: ["draw", ...also] };
  const { card: lifted } = picksOf(table);
  if (!lifted) return { text: say[line], point: [`hand-${move.card}`, ...also] };
  if (lifted !== move.card) return null;
  return move.pay
    ? { text: say.pay, point: [`hand-${move.pay[0]}`] }
    : { text: say.aim, point: [`story-card-${move.target}`] };
}

export function guide(table: LifeTable): Guidance | null {
  const { view } = table;
  const say = words().guide;
  if (view.result) return null;
  // A line stays while its move is on the way.
  const open = [...table.legal, ...table.sending];
  const claims = open.flatMap((move) => (move.type === "claim" ? `goal-${move.goal}` : []));
  if (claims.length > 0) return { text: say.claim, point: claims };
  if (open.some(({ type }) => type === "insure")) return { text: say.insure, point: ["insure"] };
  if (view.pending && !isAsked(table)) return { text: view.answer ? say.wait : say.rivalAnswers };
  const { text, mine } = status(table);
  const onTheirOwn = mine && view.phase === "act" && !wantOf(table);
  return scripted(table, open) ?? { text: onTheirOwn ? say.onYourOwn : text };
}
