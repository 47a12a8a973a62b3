/** Long work is cut into tasks, between which the browser can draw and take a tap. */
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../browser/preferences";

const waiting: (() => void)[] = [];
// Not a timer, which waits 4 ms, and a whole second in a hidden tab.
const channel = new MessageChannel();
channel.port1.onmessage = () => waiting.shift()?.();

export function inNextTask(work: () => void): void {
  waiting.push(work);
  channel.port2.postMessage(null);
}

/** Asking for a size makes the browser bring its styles and layout up to date. */
export function layOut(): void {
  document.body.getBoundingClientRect();
}

type Scheduler = { postTask(work: () => void, options: { priority: string }): unknown };

/** After a large change: lays it out in a task that goes ahead of the frame, which then has only to paint. */
export function layOutApart(): void {
  (window as { scheduler?: Scheduler }).scheduler?.postTask(layOut, { priority: "user-blocking" });
}

const queued: (() => void)[] = [];

const afterNextFrame = (work: () => void) => requestAnimationFrame(() => inNextTask(work));

function takeTurn(): void {
  queued.shift()?.();
  if (queued.length > 0) afterNextFrame(takeTurn);
}

/** For changes that are each as much as a cheap phone can paint at a time. */
export function inItsOwnFrame(work: () => void): void {
  if (queued.includes(work)) return;
  if (queued.push(work) === 1) afterNextFrame(takeTurn);
}

/** A value whose changes are each drawn in a frame of their own, just after the rest; at once if nothing is to move. */
export function useLagging<Value extends string | number | boolean>(value: Value): Value {
  const [drawn, setDrawn] = useState(value);
  const latest = useRef(value);
  latest.current = value;
  const catchUp = useCallback(() => {
    setDrawn(latest.current);
    layOutApart();
  }, []);
  useLayoutEffect(() => {
    if (drawn !== value) inItsOwnFrame(catchUp);
  });
  return reducedMotion.peek() ? value : drawn;
}

/** True from one task after `wanted` becomes so, and false as soon as it no longer is. */
export function useSoonAfter(wanted: boolean): boolean {
  const [isDue, setDue] = useState(false);
  useLayoutEffect(() => {
    if (!wanted) return;
    let isWanted = true;
    inNextTask(() => isWanted && setDue(true));
    return () => {
      isWanted = false;
      setDue(false);
    };
  }, [wanted]);
  return wanted && isDue;
}
