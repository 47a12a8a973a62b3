/**
 * Shows programs where a tap would be taken for a bounce (see bounces.ts). For that moment an unseen square, the
 * *shield*, lies on the spot, and the controls that it touches lose `data-move`. A program that looks before it taps,
 * as Playwright does, therefore waits, and loses no tap.
 */
import { signal } from "@preact/signals";
import "./shield.css";

/** How far from a tap its bounce can land. */
export const REACH_PX = 20;

/** A `Control` that can be used. */
const USABLE = ".control.usable";
/** What gives itself `data-move`, without `Control`, is the target of a race. It takes even a bounce. */
const RACE_TARGET = `[data-move]:not(${USABLE})`;

/** The controls that the shield touches. */
export const shielded = signal<readonly Element[]>([]);

const shield = Object.assign(document.createElement("div"), { className: "shield" });
const changes = new MutationObserver(findShielded);
let spot = { x: 0, y: 0 };
let lifetime: Animation | undefined;
let frame = 0;

export const isShield = (target: EventTarget | null): boolean => target === shield;

export const raceTargetOf = (target: Element): Element | null => target.closest(RACE_TARGET);

export const underShield = (x: number, y: number): Element =>
  document.elementsFromPoint(x, y).find((element) => element !== shield) ?? document.body;

function isWithinReach(element: Element): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.max(left - spot.x, spot.x - right, top - spot.y, spot.y - bottom) < REACH_PX;
}

function findShielded(): void {
  const touched = (selector: string) => [...document.querySelectorAll(selector)].filter(isWithinReach);
  const [now, before] = [touched(USABLE), shielded.peek()];
  if (now.length !== before.length || now.some((control) => !before.includes(control))) shielded.value = now;
  shield.hidden = touched(RACE_TARGET).length > 0;
}

/** Cards slide under the shield with no change to the document. */
function findEachFrame(): void {
  findShielded();
  frame = requestAnimationFrame(findEachFrame);
}

export function lowerShield(): void {
  if (!lifetime) return;
  lifetime.onfinish = null;
  lifetime = undefined;
  cancelAnimationFrame(frame);
  changes.disconnect();
  shield.remove();
  shielded.value = [];
}

export function raiseShield(x: number, y: number, ms: number): void {
  lowerShield();
  if (ms <= 0) return;
  spot = { x, y };
  const side = `${2 * REACH_PX}px`;
  Object.assign(shield.style, { left: `${x - REACH_PX}px`, top: `${y - REACH_PX}px`, width: side, height: side });
  document.body.append(shield);
  // Not a timer, which would never end for a program that has stopped the page's clock.
  lifetime = shield.animate(null, ms);
  lifetime.onfinish = lowerShield;
  changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ["class", "data-move"] });
  findEachFrame();
}
