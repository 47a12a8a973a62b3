import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Room {
  width: number;
  height: number;
}

/** The size of an element whose size does not depend on what is in it. Old phones have no container queries. */
export function useRoom<Box extends HTMLElement>(): [RefObject<Box | null>, Room] {
  const box = useRef<Box>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = box.current as Box;
    const measure = () => setRoom({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [box, room];
}
