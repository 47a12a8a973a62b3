/** Nobody scrolls a television. Blocks that do not fit together take turns, and one that is too tall is shrunk. */
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { words } from "../../words";
import { number } from "../../words/grammar";
import { useResizing } from "./resizing";
import "./slides.css";

const GAP_OF_HEIGHT = 0.025;
const LEAST_MS = 8000;
const MS_A_LETTER = 50;

interface Slide {
  blocks: { element: HTMLElement; top: number; scale: number }[];
  height: number;
}

function cutIntoSlides(box: HTMLElement): Slide[] {
  const room = box.clientHeight;
  const slides: Slide[] = [];
  for (const element of [...box.children] as HTMLElement[]) {
    const height = Math.min(room, element.offsetHeight);
    const scale = height / element.offsetHeight || 1;
    const last = slides[slides.length - 1];
    const top = last ? last.height + room * GAP_OF_HEIGHT : 0;
    if (last && (top + height <= room || height === 0)) {
      last.blocks.push({ element, top: Math.min(top, room - height), scale });
      if (height > 0) last.height = top + height;
    } else slides.push({ blocks: [{ element, top: 0, scale }], height });
  }
  return slides;
}

function show(box: HTMLElement, slides: readonly Slide[], shown: Slide | undefined): void {
  for (const slide of slides) {
    const margin = (box.clientHeight - slide.height) / 2;
    for (const { element, top, scale } of slide.blocks) {
      element.style.transform = `translateY(${Math.floor(margin + top)}px) scale(${scale})`;
      element.toggleAttribute("data-waits", slide !== shown);
    }
  }
}

/** Each element among the children is a block. A tap on a slide's number holds that slide. */
export function Slides({ children }: { children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const [count, setCount] = useState(1);
  const [{ turns, held }, setPlace] = useState({ turns: 0, held: false });
  const letters = useRef(0);
  const current = turns % count;

  useResizing(box, (element) => {
    const slides = cutIntoSlides(element);
    const shown = slides[current];
    show(element, slides, shown);
    setCount(slides.length || 1);
    letters.current = shown?.blocks.map((block) => block.element.textContent).join("").length ?? 0;
  });
  useEffect(() => {
    if (count === 1 || held) return;
    const ms = Math.max(LEAST_MS, letters.current * MS_A_LETTER);
    const timer = setTimeout(() => setPlace({ turns: current + 1, held }), ms);
    return () => clearTimeout(timer);
  }, [current, count, held]);

  return (
    <div class="slides">
      <div ref={box} class="slides-blocks" data-testid="slides">
        {children}
      </div>
      {count > 1 && (
        <div class="slides-numbers">
          {Array.from({ length: count }, (_, index) => (
            <button
              key={index}
              type="button"
              aria-label={words().review.stepOf(index + 1, count)}
              aria-current={index === current}
              data-testid="slide"
              onClick={() => setPlace({ turns: index, held: !held || index !== current })}
            >
              {number(index + 1)}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
