const measures = new Map<Element, () => void>();

// One observer for all, so that all is measured before anything is drawn anew, which would cost a layout each time.
const observer = new ResizeObserver((entries) => {
  for (const measure of new Set(entries.map(({ target }) => measures.get(target)))) measure?.();
});

/** Calls `measure` whenever one of the elements changes its size. Returns a function that stops it. */
export function watchSizes(elements: readonly Element[], measure: () => void): () => void {
  for (const element of elements) {
    measures.set(element, measure);
    observer.observe(element);
  }
  return () => {
    for (const element of elements) {
      measures.delete(element);
      observer.unobserve(element);
    }
  };
}
