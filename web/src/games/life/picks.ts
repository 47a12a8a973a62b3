/** A move that takes several taps is put together here, by narrowing the legal moves. */
import { signal } from "@preact/signals";
import type { Move, Play } from "../../generated/life";
import type { Use } from "../../pieces/control";
import { cardOf } from "./deck";
import type { LifeTable } from "./types";
import { words } from "./words";

interface Picks {
  /** The house or event that has been lifted. */
  card: string | null;
  /** The cards picked so far to pay with, or to discard. */
  spent: readonly string[];
}

const NONE: Picks = { card: null, spent: [] };
// The status line and the guide read it too, and they are drawn outside the board.
const held = signal({ at: "", ...NONE });
const momentOf = ({ key, view }: LifeTable) => `${key}.${view.turn_number}.${view.phase}`;

export const picksOf = (table: LifeTable): Picks => (held.value.at === momentOf(table) ? held.value : NONE);

function setPicks(table: LifeTable, picks: Picks): void {
  held.value = { ...picks, at: momentOf(table) };
}

export const putBack = (table: LifeTable): void => setPicks(table, NONE);

const playsOf = (table: LifeTable, card: string | null) =>
  table.legal.filter((move): move is Play => move.type === "play" && move.card === card);

const spentBy = (move: Move | null | undefined): readonly string[] =>
  (move?.type === "discard" ? move.cards : move?.type === "play" ? move.pay : null) ?? [];

/** What the lifted card still needs: cards to pay with, a card to aim at, or only a second tap. */
export function wantOf(table: LifeTable): "pay" | "aim" | "confirm" | null {
  const [move] = playsOf(table, picksOf(table).card);
  return !move ? null : move.pay?.length ? "pay" : move.target ? "aim" : "confirm";
}

export const isAsked = ({ view }: LifeTable): boolean =>
  view.seat !== null && view.answer === null && Boolean(view.pending?.targets.includes(view.seat));

export const toDiscard = ({ view }: LifeTable): number => view.to_discard[view.seat ?? -1] ?? 0;

/** Why a tap that would do in one's own turn does nothing now. */
export function whyNotNow(table: LifeTable): string {
  const { view } = table;
  const say = words().refusals;
  if (table.sending.length > 0) return words().oneMoment;
  if (toDiscard(table) > 0) return say.discard_first;
  if (view.phase === "answer") return say.answer_first;
  if (view.turn !== view.seat || view.phase === "forfeit") return say.not_your_turn;
  return view.phase === "claim" ? say.claim_first : words().oneMoment;
}

/** The use of a card at which the lifted event can be aimed, or null. */
export function aimAt(table: LifeTable, target: string): Use | null {
  const move = playsOf(table, picksOf(table).card).find((play) => play.target === target);
  const { hint } = table;
  if (!move) return null;
  return {
    use: () => table.move(move),
    hinted: hint?.type === "play" && hint.card === move.card && hint.target === target,
  };
}

/** Whether a move that is on its way is aimed at this card. */
export const isAimedAt = ({ sending }: LifeTable, card: string): boolean =>
  sending.some((move) => move.type === "play" && move.target === card);

function spend(table: LifeTable, card: string, moves: readonly Move[]): Use {
  const picks = picksOf(table);
  if (picks.spent.includes(card)) {
    const spent = picks.spent.filter((other) => other !== card);
    return { selected: true, otherwise: () => setPicks(table, { ...picks, spent }) };
  }
  const spent = [...picks.spent, card];
  const move = moves.find((legal) => spent.every((each) => spentBy(legal).includes(each)));
  const hinted = spentBy(table.hint).includes(card);
  if (!move) return { why: whyNotNow(table) };
  if (spentBy(move).length === spent.length) return { hinted, use: () => table.move(move) };
  return { hinted, confirm: "never", use: () => setPicks(table, { ...picks, spent }) };
}

/** What a tap on a card of one's hand does. */
export function handUse(table: LifeTable, card: string): Use {
  const { view, legal, hint } = table;
  const { card: lifted } = picksOf(table);
  const want = wantOf(table);
  const isEvent = cardOf(view, card).type === "event";
  const refusal = view.hand_notes.find((note) => note.card === card)?.refusal;
  const [play] = playsOf(table, card);
  const hinted = hint?.type === "play" && hint.card === card;

  if (table.sending.some((move) => (move.type === "play" && move.card === card) || spentBy(move).includes(card))) {
    return { selected: true, sent: true, why: words().oneMoment };
  }
  if (toDiscard(table) > 0) return spend(table, card, legal);
  if (want && card === lifted) {
    if (want === "confirm" && play) return { selected: true, hinted, confirm: "never", use: () => table.move(play) };
    return { selected: true, otherwise: () => putBack(table) };
  }
  if (want === "pay") return spend(table, card, playsOf(table, lifted));

  const insure = refusal === "only_an_answer" && legal.find((move) => move.type === "insure");
  if (insure) return { confirm: "never", use: () => table.move(insure) };
  if (!play) return { why: refusal ? words().refusals[refusal] : table.mode === "play" ? whyNotNow(table) : undefined };

  // An event is lifted first even if it needs nothing, so that what it does is read before it is done.
  const lift = () => setPicks(table, { card, spent: [] });
  const takesSteps = isEvent || spentBy(play).length > 0;
  if (want) return { hinted, otherwise: takesSteps ? lift : () => putBack(table) };
  if (takesSteps) return { hinted, confirm: "never", use: lift };
  return { hinted, use: () => table.move(play) };
}

/** The use of whatever makes this move, which works while the move is legal. */
export function offer(table: LifeTable, wanted: Move): Use {
  const isWanted = (move: Move | null) =>
    move !== null && Object.entries(wanted).every(([name, value]) => move[name as keyof Move] === value);
  const move = table.legal.find(isWanted);
  return { use: move && (() => table.move(move)), hinted: isWanted(table.hint), sent: table.sending.some(isWanted) };
}

export const drawCounts = (table: LifeTable): number[] =>
  table.legal.flatMap((move) => (move.type === "draw" ? [move.count] : [])).sort();
