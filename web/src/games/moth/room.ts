import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { watchSizes } from "../../pieces/sizes";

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
    function measure() {
      const { clientWidth: width, clientHeight: height } = element;
      setRoom((room) => (room.width === width && room.height === height ? room : { width, height }));
    }
    measure();
    return watchSizes([element], measure);
  }, []);
  return [box, room];
}
