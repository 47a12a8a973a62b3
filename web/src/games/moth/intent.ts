import { useLayoutEffect, useState } from "preact/hooks";
import { useStopwatch } from "../../pieces/hooks";
import { type CardId, find, type MothTable } from "./types";

/** What the player is in the middle of, which the server knows nothing about. */
export interface Intent {
  /** The next card to be tapped goes under the table. */
  hiding: boolean;
  setHiding(hiding: boolean): void;
  /** The spider's gift, while its receiver is being chosen. */
  gift: CardId | null;
  setGift(card: CardId | null): void;
  /** The milliseconds since this screen first showed the card that is raced for. */
  reaction(): number;
}

export interface PartProps {
  table: MothTable;
  intent: Intent;
}

export function useIntent({ view, legal, paused }: MothTable): Intent {
  const [wantsToHide, setHiding] = useState(false);
  const [picked, setGift] = useState<CardId | null>(null);
  // The watch starts anew after a pause, and after being cut off with no move on offer, or that time would lose the race.
  const reaction = useStopwatch(`${view.round}.${view.turns}.${paused}.${legal.length > 0}`);
  const hiding = wantsToHide && Boolean(find(legal, "slip"));
  const gift = picked && view.asked === "spider" && find(legal, "give", { card: picked }) ? picked : null;
  useLayoutEffect(() => {
    if (wantsToHide !== hiding) setHiding(hiding);
    if (picked !== gift) setGift(gift);
  });
  return { hiding, setHiding, gift, setGift, reaction };
}
