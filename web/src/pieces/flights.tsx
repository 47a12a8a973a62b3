/** Cards move from one `data-anchor` to another as copies above the page, which is already in its new state. */
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../browser/preferences";
import { CardBack } from "./card";
import "./flights.css";

/** An anchor's name, or several, of which the first that is on the page counts. */
type Anchor = string | readonly string[];

export interface Flight {
  from: Anchor;
  to: Anchor;
  /** What flies; a card's back unless given. */
  card?: ComponentChildren;
  delay?: number;
  /** The anchor `to` is the card itself, so it stays unseen until its copy lands. It can be tapped all the while. */
  becomes?: boolean;
}

interface Flying extends Flight {
  id: number;
  start: DOMRect;
}

const FLIGHT_MS = 420;
const EASING = "cubic-bezier(.4,0,.25,1)";
const MOST_AT_ONCE = 48;
const flying = signal<readonly Flying[]>([]);
let before = new Map<string, DOMRect>();
let serial = 0;

export const findAnchor = (name: string) => document.querySelector<HTMLElement>(`[data-anchor="${CSS.escape(name)}"]`);

function firstOf<T>(anchor: Anchor, find: (name: string) => T | null | undefined): T | undefined {
  return [anchor].flat().map(find).find(Boolean) ?? undefined;
}

/** Called just before a new view is drawn, so that a card can leave from a place that is then gone. */
export function rememberAnchors(): void {
  const anchors = [...document.querySelectorAll<HTMLElement>("[data-anchor]")];
  before = new Map(anchors.map((element) => [element.dataset.anchor as string, element.getBoundingClientRect()]));
}

export function fly(flight: Flight): void {
  if (reducedMotion.peek() || document.hidden || flying.peek().length >= MOST_AT_ONCE) return;
  const start = firstOf(flight.from, (name) => before.get(name) ?? findAnchor(name)?.getBoundingClientRect());
  if (start) flying.value = [...flying.peek(), { ...flight, start, id: ++serial }];
}

/** Clears the air, for a moment at which nothing may be in the way. */
export function landAll(): void {
  flying.value = [];
}

function over(box: DOMRect, copy: HTMLElement): string {
  const [width, height] = [copy.offsetWidth, copy.offsetHeight];
  const scale = Math.max(0.4, Math.min(box.width / width, box.height / height, 1.4));
  return `translate(${box.left + (box.width - width) / 2}px, ${box.top + (box.height - height) / 2}px) scale(${scale})`;
}

/** Each measures the page, and returns what it then does to it. */
const plans = new Set<() => () => void>();

/** All are measured before any sets off, and in the frame, so that they share the layout that it needs anyway. */
function carryOutPlans(): void {
  const deeds = [...plans].map((plan) => plan());
  plans.clear();
  for (const deed of deeds) deed();
}

function Copy({ flight }: { flight: Flying }) {
  const copy = useRef<HTMLDivElement>(null);
  // A deal has dozens of cards, so each is drawn only as its turn comes.
  const [delay, setDelay] = useState(flight.delay ?? 0);
  useLayoutEffect(() => {
    let hidden: HTMLElement | undefined;
    function land() {
      flying.value = flying.peek().filter((other) => other !== flight);
    }
    function plan() {
      const target = firstOf(flight.to, findAnchor);
      if (!target) return land;
      const isItself = flight.becomes && target.dataset.anchor === [flight.to].flat()[0];
      const element = copy.current;
      const path = element && [
        { transform: over(flight.start, element), opacity: 1 },
        { opacity: 1, offset: 0.9 },
        { transform: over(target.getBoundingClientRect(), element), opacity: isItself ? 1 : 0 },
      ];
      return () => {
        if (isItself) hidden = target;
        hidden?.setAttribute("data-arriving", "");
        if (element) element.animate(path, { duration: FLIGHT_MS, easing: EASING }).onfinish = land;
      };
    }
    plans.add(plan);
    requestAnimationFrame(carryOutPlans);
    const timer = delay ? setTimeout(() => setDelay(0), delay) : 0;
    return () => {
      clearTimeout(timer);
      plans.delete(plan);
      hidden?.removeAttribute("data-arriving");
    };
  }, [delay]);
  return delay ? null : (
    <div ref={copy} class="flight">
      {flight.card ?? <CardBack />}
    </div>
  );
}

export function Flights() {
  return (
    <div class="flights" aria-hidden="true">
      {flying.value.map((flight) => (
        <Copy key={flight.id} flight={flight} />
      ))}
    </div>
  );
}
