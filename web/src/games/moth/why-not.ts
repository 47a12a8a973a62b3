/** Puts into words the reasons that the rules give in the view. */
import type { MothView, WhyNot } from "../../generated/moth";
import { words as shell } from "../../words";
import { sayRefusal } from "../../words/refusal";
import type { CardId } from "./types";
import { words } from "./words";

/** With no reason, the move is only waiting for the answer to the last. */
const inWords = (reason?: string | null) => (reason ? sayRefusal(reason, words().refusals) : shell().pieces.notNow);

export const whyNot = ({ why_not }: MothView, move: Exclude<keyof WhyNot, "any_card" | "each_card">) =>
  inWords(why_not?.[move]);

export const whyNotUse = ({ why_not, hand }: MothView, card: CardId) =>
  inWords(why_not?.any_card ?? why_not?.each_card?.[hand.indexOf(card)]);
