/** What a board needs beside its view: events as they come, a stopwatch for races, and notes that outlast a reload. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { recall, remember, whenChanged } from "../browser/storage";
import type { Table, Types } from "../games/contract";
import { useIsBuilt } from "./backstage";

/** Takes each event once, just after its view is drawn: the moment for `fly` and `sound`. */
export function useEvents<T extends Types>(table: Table<T>, take: (event: T["event"], index: number) => void): void {
  useLayoutEffect(() => table.events.forEach(take), [table.events]);
}

/** Returns a function that gives the milliseconds since this screen first showed the present value of `shown`. */
export function useStopwatch(shown: unknown): () => number {
  const start = useRef(0);
  const isBuilt = useIsBuilt();
  useLayoutEffect(() => {
    start.current = performance.now();
    const frame = requestAnimationFrame(() => {
      start.current = performance.now();
    });
    return () => cancelAnimationFrame(frame);
  }, [shown, isBuilt]);
  return () => Math.round(performance.now() - start.current);
}

/** State that this browser keeps, alike in all its tabs. Under `table.key` it is dropped with the table. */
export function useNotes<Notes>(key: string, blank: Notes): [Notes, (notes: Notes) => void] {
  const [, redraw] = useState({});
  useLayoutEffect(() => whenChanged(key, () => redraw({})), [key]);
  function write(notes: Notes) {
    remember(key, notes);
    redraw({});
  }
  return [recall(key, blank), write];
}
