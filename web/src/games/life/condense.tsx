/** A card's letters are never smaller than 12 px. A title that is too long for its card is set narrower instead. */
import { useLayoutEffect, useRef } from "preact/hooks";

/** Narrower than the last is hard to read, so a word that still does not fit is broken. */
const WIDTHS = [1, 0.92, 0.84, 0.76, 0.68];
/** Letters reach a little beyond their lines. More than this is a line that was cut off. */
const OVERHANG = 1.2;

function condense(title: HTMLElement): void {
  title.classList.remove("broken");
  for (const width of WIDTHS) {
    title.style.setProperty("--condense", String(width));
    if (title.scrollWidth <= title.clientWidth && title.scrollHeight <= title.clientHeight * OVERHANG) return;
  }
  title.classList.add("broken");
}

/** Goes among the children of a card's face, whose title it keeps within the card. */
export function Condense({ title }: { title: string }) {
  const marker = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const card = marker.current?.parentElement as HTMLElement;
    const fit = () => condense(card.querySelector(".card-title") as HTMLElement);
    const observer = new ResizeObserver(fit);
    observer.observe(card);
    document.fonts.ready.then(fit);
    return () => observer.disconnect();
  }, [title]);
  return <span ref={marker} hidden />;
}
