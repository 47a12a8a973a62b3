import { type ComponentChildren, toChildArray, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "../words";
import { Part } from "./backstage";
import "./hand.css";

const TARGET_PX = 44;
/** The share of a card that is never covered, so that a tap on its middle reaches it. */
const ALWAYS_SHOWN = 0.62;
const ROW_STEP = 0.7;
const SHAPE = 1.4;
const GAP_PX = 6;

interface Size {
  room: number;
  /** A card's width: as the board gives it, and as far as this screen lets it grow. */
  usual: number;
  largest: number;
}

/** Where each card lies: grown and side by side while there is room, then overlapping, then in more rows. */
function layOut(cards: number, { room, usual, largest }: Size) {
  const width = Math.max(usual, Math.min(largest, room / cards - GAP_PX));
  const tightest = Math.max(TARGET_PX, width * ALWAYS_SHOWN);
  const rows = Math.ceil(cards / Math.max(1, Math.floor((room - width) / tightest) + 1)) || 1;
  const inRow = Math.ceil(cards / rows);
  const step = Math.min(width + GAP_PX, (room - width) / Math.max(1, inRow - 1));
  const height = width * SHAPE;
  const places = Array.from({ length: cards }, (_, index) => {
    const row = Math.floor(index / inRow);
    const offset = (index % inRow) - (Math.min(inRow, cards - row * inRow) - 1) / 2;
    const bend = rows === 1 ? offset / Math.max(2, inRow / 2) : 0;
    return { x: offset * step, y: row * height * ROW_STEP + bend * bend * 6, turn: bend * 5 };
  });
  // The hand is as tall as its largest cards, so that the table does not jump as they come and go.
  return { places, width, height: Math.max(largest * SHAPE, height * (1 + (rows - 1) * ROW_STEP)) + 6 };
}

/** The player's cards, each with a `key`. It is the anchor `hand`. */
export function Hand({ label, children }: { label?: string; children?: ComponentChildren }) {
  const cards = toChildArray(children) as VNode[];
  const hand = useRef<HTMLFieldSetElement>(null);
  const gauge = useRef<HTMLSpanElement>(null);
  const [size, setSize] = useState<Size | null>(null);

  useLayoutEffect(() => {
    const [box, card] = [hand.current as HTMLElement, gauge.current as HTMLElement];
    const measure = () => setSize({ room: box.clientWidth - 12, usual: card.offsetWidth, largest: card.offsetHeight });
    // Setting the height from within the observer would be reported as a loop.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(box);
    observer.observe(card);
    measure();
    return () => observer.disconnect();
  }, []);

  const layout = size && layOut(cards.length, size);
  return (
    <fieldset
      ref={hand}
      class="hand"
      aria-label={label ?? words().pieces.myHand}
      data-anchor="hand"
      style={{ height: layout ? `${layout.height}px` : undefined }}
    >
      <span ref={gauge} class="hand-gauge" />
      {cards.map((card, index) => {
        const place = layout?.places[index];
        const style = place && {
          "--card": `${layout.width}px`,
          "--x": `${place.x}px`,
          "--y": `${place.y}px`,
          "--turn": `${place.turn}deg`,
        };
        return (
          <div key={card.key ?? index} class="hand-place" style={style}>
            <Part>{card}</Part>
          </div>
        );
      })}
    </fieldset>
  );
}
