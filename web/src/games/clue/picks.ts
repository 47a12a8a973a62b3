/** The cards that are being put together into a question or an accusation. */
import { signal } from "@preact/signals";
import type { Move } from "../../generated/clue";
import type { Use } from "../../pieces/control";
import { sound } from "../../pieces/sounds";
import { cardsOf, KINDS, kindOf } from "./cards";
import type { CardId, ClueTable } from "./types";

/** So many cards, or one of each kind. */
export type Wanted = number | "each";

export const sizeOf = (wanted: Wanted): number => (wanted === "each" ? KINDS.length : wanted);

/** A tap picks a card or puts it back. When there is no room for it, it takes the place of its kin or of the oldest. */
export function pickUse(cards: readonly CardId[], wanted: Wanted, card: CardId, set: (cards: CardId[]) => void): Use {
  const selected = cards.includes(card);
  const kept = cards.filter((other) =>
    wanted === "each" && !selected ? kindOf(other) !== kindOf(card) : other !== card,
  );
  const next = selected ? kept : [...kept, card].slice(-sizeOf(wanted));
  function tap() {
    sound("card");
    set(next);
  }
  return next.length > cards.length ? { selected, use: tap } : { selected, otherwise: tap };
}

// Outside the board, because the status line and the guide read it too.
const draft = signal<{ prompt: string; cards: readonly CardId[] } | null>(null);

export const promptOf = ({ key, view }: ClueTable) =>
  `${key}.${view.questions.length}.${view.verdicts.length}.${view.phase}`;

/** Undefined until a card has been touched. */
export function picksOf(table: ClueTable): readonly CardId[] | undefined {
  return draft.value?.prompt === promptOf(table) ? draft.value.cards : undefined;
}

export function setPicks(table: ClueTable, cards: readonly CardId[]): void {
  draft.value = { prompt: promptOf(table), cards };
}

export const owes = ({ view, mode }: ClueTable): boolean =>
  mode === "play" && view.seat !== null && view.waiting.includes(view.seat);

export function wantedOf(table: ClueTable): Wanted | null {
  if (!owes(table)) return null;
  return table.view.phase === "ask" ? 2 : table.view.phase === "accuse" ? "each" : null;
}

export function cardsIn(move: Move | null): readonly CardId[] {
  if (move?.type === "ask") return move.cards;
  return move?.type === "accuse" ? cardsOf(move) : [];
}

/** The legal question or accusation that is made of just these cards. */
export function moveOf(table: ClueTable, cards: readonly CardId[]): Move | undefined {
  const fits = (named: readonly CardId[]) =>
    named.length === cards.length && named.every((card) => cards.includes(card));
  return cards.length > 0 ? table.legal.find((move) => fits(cardsIn(move))) : undefined;
}
