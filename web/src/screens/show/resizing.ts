import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Calls `arrange` whenever the element or one of its children changes size. */
export function useResizing(ref: RefObject<HTMLElement | null>, arrange: (element: HTMLElement) => void): void {
  useLayoutEffect(() => {
    const element = ref.current as HTMLElement;
    let frame = 0;
    // Changing a size from within the observer would be reported as a loop.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => arrange(element));
    });
    for (const watched of [element, ...element.children]) observer.observe(watched);
    arrange(element);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  });
}
