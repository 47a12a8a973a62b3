/** A card's letters are never smaller than 12 px. A title that is too long for its card is set narrower instead. */
import { useLayoutEffect, useRef } from "preact/hooks";

/** Narrower than the last is hard to read, so a word that still does not fit is broken. */
const WIDTHS = [0.92, 0.84, 0.76, 0.68];
/** Letters reach a little beyond their lines. More than this is a line that was cut off. */
const OVERHANG = 1.2;

const overflows = (title: HTMLElement) =>
  title.scrollWidth > title.clientWidth || title.scrollHeight > title.clientHeight * OVERHANG;

/** All at once, since each change that is measured costs a layout of the page. */
function condense(cards: readonly Element[]): void {
  let titles = cards.map((card) => card.querySelector(".card-title") as HTMLElement);
  for (const title of titles) {
    title.classList.remove("broken");
    title.style.removeProperty("--condense");
  }
  for (const width of WIDTHS) {
    titles = titles.filter(overflows);
    for (const title of titles) title.style.setProperty("--condense", String(width));
  }
  for (const title of titles.filter(overflows)) title.classList.add("broken");
}

// It reports a new card too, once the page has been laid out and before it is painted.
const observer = new ResizeObserver((entries) => {
  const cards = entries.map(({ target }) => target);
  condense(cards);
  if (document.fonts.status === "loading") document.fonts.ready.then(() => condense(cards));
});

/** Goes among the children of a card's face, whose title it keeps within the card. */
export function Condense({ title }: { title: string }) {
  const marker = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const card = marker.current?.parentElement as HTMLElement;
    observer.observe(card);
    return () => observer.unobserve(card);
  }, [title]);
  return <span ref={marker} hidden />;
}
