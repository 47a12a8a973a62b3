/** The first game. Its deal and its partner's turns are set, so each of the learner's turns has one thing to teach. */
import type { Move } from "../../generated/life";
import type { Guidance } from "../contract";
import { isAsked, picksOf, wantOf } from "./picks";
import { status } from "./telling";
import type { LifeTable } from "./types";
import { type Words, words } from "./words";

type Line = keyof Words["guide"];

/** By turn: what to say, and the move to ask for, or in the partner's turns the anchor to look at. */
const SCRIPT: Readonly<Record<number, readonly [Line, Move | string]>> = {
  1: ["cat", { type: "play", card: "persian-cat" }],
  2: ["goal", "goal-pet-lover"],
  3: ["degree", { type: "play", card: "university" }],
  5: ["doctor", { type: "play", card: "doctor" }],
  6: ["salary", "salary-0"],
  7: ["draw", { type: "draw", count: 3 }],
  9: ["fish", { type: "play", card: "goldfish" }],
  10: ["rival", "goal-explorer"],
  11: ["drawAgain", { type: "draw", count: 3 }],
  13: ["house", { type: "play", card: "gilan-cottage", pay: ["dizin"] }],
  15: ["event", { type: "play", card: "kebab-smell", target: "mynah" }],
};

const sameMove = (one: Move, other: Move) => JSON.stringify(one) === JSON.stringify(other);

/** Whether the learner's story is what the script has made it by now. */
function isOnScript({ view }: LifeTable): boolean {
  const played = Object.entries(SCRIPT).flatMap(([turn, [, step]]) =>
    Number(turn) < view.turn_number && typeof step !== "string" && step.type === "play" ? step.card : [],
  );
  return played.join() === view.stories[0]?.join();
}

function scripted(table: LifeTable): Guidance | null {
  const say = words().guide;
  const [line, step] = SCRIPT[table.view.turn_number] ?? [];
  if (!line || !step || !isOnScript(table)) return null;
  if (typeof step === "string") return { text: say[line], point: [step] };
  if (![...table.legal, ...table.sending].some((move) => sameMove(move, step))) return null;
  if (step.type !== "play") return { text: say[line], point: ["draw"] };
  const want = wantOf(table);
  if (!want) return { text: say[line], point: [`hand-${step.card}`, ...(line === "cat" ? ["lifestyle"] : [])] };
  if (picksOf(table).card !== step.card) return null;
  return want === "pay"
    ? { text: say.pay, point: [`hand-${step.pay?.[0]}`] }
    : { text: say.aim, point: [`story-card-${step.target}`] };
}

export function guide(table: LifeTable): Guidance | null {
  const { view, legal } = table;
  const say = words().guide;
  if (view.result) return null;
  if (isAsked(table)) {
    return legal.some(({ type }) => type === "insure")
      ? { text: say.insure, point: ["insure"] }
      : { text: status(table).text };
  }
  if (view.answer) return { text: say.wait };
  const claims = legal.flatMap((move) => (move.type === "claim" ? `goal-${move.goal}` : []));
  if (claims.length > 0) return { text: say.claim, point: claims };
  const { text, mine } = status(table);
  const onTheirOwn = mine && view.phase === "act" && !wantOf(table);
  return scripted(table) ?? { text: onTheirOwn ? say.onYourOwn : text };
}
