/** How slow a link has lately been, and so how long to wait for it before calling it dead. */

const LEAST_PATIENCE_MS = 3500;
const MOST_PATIENCE_MS = 15_000;

/** The page's own request is the first measure that there is. */
function pageRoundTrip(): number {
  const [page] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return page ? Math.max(0, page.responseStart - page.requestStart) : 0;
}

export class RoundTrip {
  private ms = pageRoundTrip();

  /** One slow answer is believed at once, and forgotten slowly. */
  measured(ms: number): void {
    this.ms = Math.min(MOST_PATIENCE_MS, Math.max(ms, (2 * this.ms + ms) / 3));
  }

  /** How long to wait for one answer. */
  patience(least = LEAST_PATIENCE_MS): number {
    return Math.min(MOST_PATIENCE_MS, Math.max(least, 1.5 * this.ms + 1000));
  }
}
