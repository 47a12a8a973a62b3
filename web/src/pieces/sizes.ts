const watches = new Set<{ elements: readonly Element[]; measure(): void }>();

// One observer for all, so that all is measured before anything is drawn anew, which would cost a layout each time.
const observer = new ResizeObserver((entries) => {
  for (const { elements, measure } of watches) if (entries.some(({ target }) => elements.includes(target))) measure();
});

const isWatched = (element: Element) => [...watches].some(({ elements }) => elements.includes(element));

/** Calls `measure` whenever one of the elements changes its size. Returns a function that stops it. */
export function watchSizes(elements: readonly Element[], measure: () => void): () => void {
  const watch = { elements, measure };
  watches.add(watch);
  for (const element of elements) observer.observe(element);
  return () => {
    watches.delete(watch);
    for (const element of elements) if (!isWatched(element)) observer.unobserve(element);
  };
}
