/** How a story of any length lies whole in the room that it has. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Room {
  width: number;
  height: number;
  /** The width of a card in the hand, which none in a story exceeds. */
  widest: number;
}

const GAP_PX = 2;
const MOST_LINES = 6;
const SHAPE = 1.4;
/** Another line must make the cards this much wider to be worth it. */
const WORTH_A_LINE = 1.08;

/** The size of each card. They grow squarer before they grow smaller, since the picture matters most. */
export function fit(cards: number, room: Room): { width: number; height: number } {
  let best = { width: 0, height: 0 };
  for (let lines = 1; lines <= MOST_LINES; lines++) {
    const tallest = Math.floor(room.height / lines) - GAP_PX;
    const width = Math.floor(Math.min(room.widest, tallest, room.width / Math.ceil(cards / lines) - GAP_PX));
    if (width > best.width * WORTH_A_LINE) best = { width, height: Math.min(tallest, Math.floor(width * SHAPE)) };
  }
  return best;
}

/** Measures `box`, and `gauge` for the width of a card. */
export function useRoom() {
  const box = useRef<HTMLDivElement>(null);
  const gauge = useRef<HTMLSpanElement>(null);
  const [room, setRoom] = useState<Room>({ width: 0, height: 0, widest: 0 });
  useLayoutEffect(() => {
    const [outer, card] = [box.current as HTMLElement, gauge.current as HTMLElement];
    const measure = () =>
      setRoom({ width: outer.clientWidth - 1, height: outer.clientHeight, widest: card.offsetWidth });
    const observer = new ResizeObserver(measure);
    observer.observe(outer);
    observer.observe(card);
    measure();
    return () => observer.disconnect();
  }, []);
  return { box, gauge, room };
}
