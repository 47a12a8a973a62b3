/** Why something that the server did not offer cannot be done, as far as the view shows it. */
import type { MothView, Reason } from "../../generated/moth";
import { words as shell } from "../../words";
import { type CardId, kindOf, numberOf } from "./types";
import { words } from "./words";

/** With no reason in the view, the move is only waiting for the answer to the last. */
function inWords(view: MothView, reason: Reason | null): string {
  if (view.phase === "reveal") return words().refusals.round_over;
  return reason ? words().refusals[reason] : shell().pieces.notNow;
}

function noTurn(view: MothView): Reason | null {
  if (view.caught !== null) return "call_being_settled";
  if (view.phase !== "turn") return "action_first";
  return view.turn === view.seat ? null : "not_your_turn";
}

function noUse(view: MothView, card: CardId): Reason | null {
  const isMoth = kindOf(card) === "moth";
  const throwing = view.phase === "cockroach" && view.race_open;
  const giving = view.asked === "spider" || view.asked === "gift" || view.asked === "catch";
  if (card === view.pledged) return "card_in_use";
  if (isMoth && (throwing || giving)) return "moth_stays";
  if (giving) return null;
  if (throwing && view.pledged) return "already_raced";
  if (throwing) return numberOf(card) === numberOf(view.top) ? null : "wrong_number";
  if (isMoth && view.guard !== view.seat) return "only_guard_plays_moths";
  return noTurn(view) ?? (view.fitting.includes(numberOf(card)) ? null : "does_not_fit");
}

function noDraw(view: MothView): Reason | null {
  if (view.asked === "wait") return "reach_open";
  return view.asked === "play" ? "must_play" : noTurn(view);
}

function noCall(view: MothView): Reason | null {
  if (view.caught !== null) return "call_being_settled";
  return view.calls_paused ? "calls_paused" : null;
}

function noReach(view: MothView): Reason | null {
  if (view.guard === view.seat) return "guard_cannot_cheat";
  if (view.reaching) return "reach_open";
  if (view.caught !== null) return "call_being_settled";
  if (view.reaches_paused) return "reaches_paused";
  return view.reaches_left ? null : "no_reach_left";
}

function noSlip(view: MothView, card?: CardId): Reason | null {
  if (view.hand.length === 1) return "last_card";
  if (!view.slips_left) return "no_slip_left";
  return card === view.pledged ? "card_in_use" : null;
}

export const whyNot = {
  use: (view: MothView, card: CardId) => inWords(view, noUse(view, card)),
  draw: (view: MothView) => inWords(view, noDraw(view)),
  feint: (view: MothView) => inWords(view, noReach(view)),
  slip: (view: MothView, card?: CardId) => inWords(view, noReach(view) ?? noSlip(view, card)),
  watch: (view: MothView) => inWords(view, view.caught === null ? "already_watching" : "call_being_settled"),
  call: (view: MothView) => inWords(view, noCall(view)),
};
