/**
 * Where a notice goes. A small phone has no corner that is always free, so it takes the place that hides the least.
 * A board marks what must stay in sight with `data-urgent`.
 */
import { watchSizes } from "./sizes";

/** What it costs to cover the whole of an element, by the first selector that it matches. */
type Costs = readonly (readonly [selector: string, cost: number])[];

const COSTS: Costs = [
  ['.status, [role="status"], [data-pointed], [data-urgent]', 10_000],
  ["[data-move], :focus:not([tabindex]), .moment-banner", 20],
  ["[data-anchor], .card", 3],
  ["a, button, input, label, p", 1],
];
/** A notice that is being read moves only to uncover more than this. */
const COST_OF_MOVING = 100;
const MARGIN_PX = 2;
const STEP_PX = 4;
const RECHECK_MS = 200;

type Size = [width: number, height: number];

export interface Spot {
  left: number;
  top: number;
}

/** Plain numbers, since each is read for hundreds of spots and a `DOMRect` is slow to read. */
interface Thing extends Spot {
  right: number;
  bottom: number;
  costOfAPixel: number;
}

function thingsInSight(notice: HTMLElement, costs: Costs): Thing[] {
  const elements = [...document.querySelectorAll(costs.map(([selector]) => selector).join())];
  return elements.flatMap((element) => {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    if (width * height === 0 || notice.contains(element) || element.closest("[data-covered], .unseen, .notices"))
      return [];
    const cost = costs.find(([selector]) => element.matches(selector))?.[1] ?? 0;
    return { left, top, right, bottom, costOfAPixel: cost / (width * height) };
  });
}

/** From the top down, and at each height in the middle before at the sides. */
function spotsFor(width: number, height: number): Spot[] {
  const lefts = [(innerWidth - width) / 2, MARGIN_PX, innerWidth - width - MARGIN_PX];
  const steps = Math.max(0, Math.floor((innerHeight - height - 2 * MARGIN_PX) / STEP_PX));
  const tops = Array.from({ length: steps + 1 }, (_, step) => MARGIN_PX + step * STEP_PX);
  return tops.flatMap((top) => lefts.map((left) => ({ left, top })));
}

function costOf({ left, top }: Spot, [width, height]: Size, things: readonly Thing[]): number {
  let sum = 0;
  for (const thing of things) {
    const down = Math.min(top + height, thing.bottom) - Math.max(top, thing.top);
    if (down <= 0) continue;
    const across = Math.min(left + width, thing.right) - Math.max(left, thing.left);
    if (across > 0) sum += thing.costOfAPixel * across * down;
  }
  return sum;
}

const sizeOf = (notice: HTMLElement): Size => [notice.offsetWidth, notice.offsetHeight];

/** Whether at this spot it covers something that matches the selector. */
export function covers(notice: HTMLElement, spot: Spot | null, selector: string): boolean {
  return spot !== null && costOf(spot, sizeOf(notice), thingsInSight(notice, [[selector, 1]])) > 0;
}

/** The best spot at which it covers nothing that matches `spared`, if there is one. */
export function bestSpot(notice: HTMLElement, now: Spot | null, spared?: string): Spot | null {
  const size = sizeOf(notice);
  const things = thingsInSight(notice, COSTS);
  const untouchable = spared ? thingsInSight(notice, [[spared, 1]]) : [];
  const isFree = (spot: Spot) => costOf(spot, size, untouchable) === 0;
  const mayStay = now && now.left + size[0] <= innerWidth && now.top + size[1] <= innerHeight && isFree(now);
  let best = mayStay
    ? { spot: now, cost: costOf(now, size, things) - COST_OF_MOVING }
    : { spot: null, cost: Number.POSITIVE_INFINITY };
  if (best.cost <= 0) return now;
  for (const spot of spotsFor(...size).filter(isFree)) {
    const cost = costOf(spot, size, things);
    if (cost < best.cost) best = { spot, cost };
  }
  return best.spot;
}

/** Calls `place` now, at intervals, and as soon as the notice or the screen changes size. Returns how to stop. */
export function keepPlacing(notice: HTMLElement, place: () => void): () => void {
  place();
  const timer = setInterval(place, RECHECK_MS);
  const stopWatching = watchSizes([notice, document.documentElement], place);
  return () => {
    clearInterval(timer);
    stopWatching();
  };
}

/** A `ref` for a notice. It moves again if something that matters appears under it. */
export function keepClear(notice: HTMLElement | null): (() => void) | undefined {
  if (!notice) return undefined;
  let spot: Spot | null = null;
  return keepPlacing(notice, () => {
    spot = bestSpot(notice, spot);
    if (spot) Object.assign(notice.style, { left: `${spot.left}px`, top: `${spot.top}px` });
  });
}
