import { signal } from "@preact/signals";
import { reducedMotion } from "../../browser/preferences";
import { CardBack, type CardSize } from "../../pieces/card";
import { classes } from "../../pieces/classes";
import { Evidence, KINDS, kindOf } from "./cards";
import type { CardId, ClueTable } from "./types";
import { words } from "./words";
import "./reveal.css";

const FIRST_MS = 400;
const APART_MS = 850;

/** When a card of the crime begins to turn over. */
export const turnsAt = (index: number): number => FIRST_MS + index * APART_MS;

export const REVEAL_MS = turnsAt(KINDS.length);

const playedOut = signal<ClueTable["events"] | null>(null);

/** Whether the last cards are still turning over, so that nothing else on the screen may give them away. */
export function isRevealing({ events }: ClueTable): boolean {
  return events.some(({ type }) => type === "revealed") && playedOut.value !== events && !reducedMotion.value;
}

export function finishRevealing({ events }: ClueTable): void {
  playedOut.value = events;
}

interface RevealProps {
  cards: readonly CardId[];
  /** They lie face down at first, and turn over one by one. */
  turning: boolean;
  captioned?: boolean;
  size?: CardSize;
}

export function Reveal({ cards, turning, captioned, size }: RevealProps) {
  return (
    <span class={classes("clue-cards clue-reveal", turning && "turning")}>
      {cards.map((card, index) => (
        <span key={card} style={{ "--at": `${turnsAt(index)}ms` }}>
          <Evidence card={card} size={size} />
          {turning && <CardBack size={size} />}
          {captioned && <span class="clue-caption">{words().middle.slots[kindOf(card)]}</span>}
        </span>
      ))}
    </span>
  );
}
