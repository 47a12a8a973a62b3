/**
 * Drawing a whole board at once blocks a cheap phone for half a second. So it is built *backstage*: unseen, one
 * `Part` at a time, and shown when the last is there.
 */
import { type Signal, signal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { inNextTask, layOut } from "./tasks";
import "./backstage.css";

export interface Backstage {
  isReady: Signal<boolean>;
  /** Each draws a part that has yet to be drawn. */
  parts: (() => void)[];
}

/** Give it the value of `useBackstage`. Outside one, parts are drawn at once. */
export const BackstageContext = createContext<Backstage | null>(null);

/** The element that holds the parts needs the class `staged`, and `backstage` too until it `isReady`. */
export function useBackstage(): Backstage {
  const [stage] = useState<Backstage>(() => ({ isReady: signal(false), parts: [] }));
  useLayoutEffect(() => {
    if (stage.parts.length > 0) build(stage);
    else stage.isReady.value = true;
  }, []);
  return stage;
}

/** False while the board that this is in is being built, and so has only some of its anchors. */
export function useIsBuilt(): boolean {
  return useContext(BackstageContext)?.isReady.value ?? true;
}

/** Calls back once, just after what it is in is first seen whole: the moment to take the focus, or to deal. */
export function useArrival(arrive: () => void): void {
  const stage = useContext(BackstageContext);
  const isBuilt = useIsBuilt();
  const hasArrived = useRef(false);
  useEffect(() => {
    // Not as it was when this was drawn: the board's own parts have been counted since.
    if (hasArrived.current || stage?.isReady.peek() === false) return;
    hasArrived.current = true;
    arrive();
  }, [isBuilt]);
}

/** Drawing a part and laying it out take a task each. */
function build(stage: Backstage): void {
  inNextTask(() => {
    layOut();
    inNextTask(() => {
      const draw = stage.parts.shift();
      if (draw) {
        draw();
        build(stage);
      } else stage.isReady.value = true;
    });
  });
}

/** Once its stage is ready it is drawn at once, unless it `reopens` the stage, as a whole new board should. */
export function Part({ reopens, children }: { reopens?: boolean; children?: ComponentChildren }) {
  const stage = useContext(BackstageContext);
  const [isDrawn, setDrawn] = useState(() => !stage || (stage.isReady.peek() && !reopens));
  useLayoutEffect(() => {
    if (!stage || isDrawn) return;
    stage.parts.push(() => setDrawn(true));
    if (!stage.isReady.peek()) return;
    stage.isReady.value = false;
    build(stage);
  }, []);
  return isDrawn ? children : null;
}
