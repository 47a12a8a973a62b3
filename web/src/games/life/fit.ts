/** How a story of any length lies whole in the room that it has. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../browser/preferences";
import { watchSizes } from "../../pieces/sizes";
import { inItsOwnFrame, layOutApart } from "../../pieces/tasks";

export interface Room {
  width: number;
  height: number;
  /** The width of a card in the hand, which none in a story exceeds. */
  widest: number;
}

export interface Size {
  width: number;
  height: number;
  gap: number;
  /** What there is room for on each card, beside its picture. */
  shows: "title" | "icons" | "picture";
}

interface Style {
  gap: number;
  /** The least and the most that a card's height may be, as multiples of its width. */
  shapes: readonly [number, number];
  lowest: number;
}

const MOST_LINES = 6;
/** Three lines of 12 px letters under a picture. */
const TITLED: Style = { gap: 4, shapes: [1.35, 1.5], lowest: 0 };
const TITLED_PX = 52;
/** A picture with a line of icons under it. */
const SIGNED: Style = { gap: 1, shapes: [1.1, 1.6], lowest: 30 };
const BARE: Style = { gap: 1, shapes: [1, 1.4], lowest: 0 };
const NARROWEST_PX = 16;
/** Another line must make the cards this much wider to be worth it. */
const WORTH_A_LINE = 1.08;
/** So must the loss of their icons. */
const WORTH_THE_ICONS = 1.4;

function largest(cards: number, room: Room, { gap, shapes: [squattest, slimmest], lowest }: Style) {
  let best = { width: 0, height: 0, gap };
  for (let lines = 1; lines <= MOST_LINES; lines++) {
    const tallest = Math.floor(room.height / lines) - gap;
    if (tallest < lowest) break;
    const across = room.width / Math.ceil(cards / lines) - gap;
    const width = Math.floor(Math.min(room.widest, tallest / squattest, across));
    const height = Math.min(tallest, Math.max(lowest, Math.floor(width * slimmest)));
    if (width > best.width * WORTH_A_LINE) best = { gap, width, height };
  }
  return best;
}

/** The size of each card. As they shrink they give up their titles, and only at the very last their icons. */
export function fit(cards: number, room: Room): Size {
  const titled = largest(cards, room, TITLED);
  if (titled.width >= TITLED_PX) return { ...titled, shows: "title" };
  const [signed, bare] = [largest(cards, room, SIGNED), largest(cards, room, BARE)];
  const isWorthIt = signed.width < NARROWEST_PX || bare.width > signed.width * WORTH_THE_ICONS;
  return isWorthIt ? { ...bare, shows: "picture" } : { ...signed, shows: "icons" };
}

/** Whether the cards would be too small to tell apart in one line. Such a story is given the height for two. */
export const needsTwoLines = (cards: number, room: Room): boolean =>
  room.width > 0 && room.width / cards - BARE.gap < NARROWEST_PX;

/** Measures `box`, and `gauge` for the width of a card. */
export function useRoom() {
  const box = useRef<HTMLDivElement>(null);
  const gauge = useRef<HTMLSpanElement>(null);
  const [room, setRoom] = useState<Room>({ width: 0, height: 0, widest: 0 });
  useLayoutEffect(() => {
    const [outer, card] = [box.current as HTMLElement, gauge.current as HTMLElement];
    const measure = () =>
      setRoom({ width: outer.clientWidth - 1, height: outer.clientHeight, widest: card.offsetWidth });
    function refit() {
      measure();
      layOutApart();
    }
    measure();
    // One more line of news resizes every story. They follow one after another, unless nothing is to move.
    return watchSizes([outer, card], () => (reducedMotion.peek() ? measure() : inItsOwnFrame(refit)));
  }, []);
  return { box, gauge, room };
}
