/** How a story of any length lies whole in the room that it has. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";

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

const MOST_LINES = 6;
const SHAPE = 1.4;
const TITLED_PX = 46;
const SIGNED_PX = 32;
/** Another line must make the cards this much wider to be worth it. */
const WORTH_A_LINE = 1.08;

const gapIn = (room: Room) => Math.max(2, 2 * Math.round(room.widest / 50));

function largest(cards: number, room: Room, squattest: number) {
  const gap = gapIn(room);
  let best = { width: 0, height: 0, gap };
  for (let lines = 1; lines <= MOST_LINES; lines++) {
    const tallest = Math.floor(room.height / lines) - gap;
    const across = room.width / Math.ceil(cards / lines) - gap;
    const width = Math.floor(Math.min(room.widest, tallest / squattest, across));
    if (width > best.width * WORTH_A_LINE) best = { gap, width, height: Math.min(tallest, Math.floor(width * SHAPE)) };
  }
  return best;
}

/** The size of each card. Those too small for a title grow squarer, since the picture then matters most. */
export function fit(cards: number, room: Room): Size {
  const titled = largest(cards, room, 1.3);
  if (titled.width >= TITLED_PX) return { ...titled, shows: "title" };
  const squat = largest(cards, { ...room, widest: TITLED_PX }, 1);
  return { ...squat, shows: squat.height >= SIGNED_PX ? "icons" : "picture" };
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
