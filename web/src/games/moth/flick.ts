import { useRef } from "preact/hooks";
import { preferences } from "../../browser/preferences";

interface Gestures {
  /**
   * In a race: called as the finger lands, which is the moment that counts. It returns the entry, which is made as the
   * finger lifts, since only then is it known that this was no flick off the table.
   */
  race?: (() => () => void) | false;
  /** Flicked up, toward the pile. */
  onto(): void;
  /** Flicked down or aside, off the table. */
  off(): void;
}

const SLOP_PX = 10;
const FLICK_PX = 30;
const SHAKY_FLICK_PX = 64;
/** A finger that leaves the glass is last seen about this near its edge. */
const EDGE_PX = 10;

/** Near the edge of the screen there is no room for a whole flick, so one that runs off the edge is long enough. */
function runsOff(start: number, end: number, screen: number): boolean {
  return end > start ? end - start > SLOP_PX && end >= screen - EDGE_PX : start - end > SLOP_PX && end <= EDGE_PX;
}

function wayOf(start: { x: number; y: number }, { clientX: x, clientY: y }: PointerEvent): "onto" | "off" | null {
  const [across, down] = [x - start.x, y - start.y];
  const isLong = Math.hypot(across, down) >= (preferences.confirm.peek() ? SHAKY_FLICK_PX : FLICK_PX);
  // A card at the side is flicked to the pile on a slant, so all that goes well up counts as up.
  if (-down > Math.abs(across) / 2) return isLong ? "onto" : null;
  return isLong || runsOff(start.x, x, innerWidth) || runsOff(start.y, y, innerHeight) ? "off" : null;
}

/** Handlers for an element round a card, which follows the finger until it is let go. A tap is left to the card. */
export function useFlick({ race, onto, off }: Gestures) {
  const drag = useRef({ finger: null as number | null, x: 0, y: 0, spent: false }).current;
  const entry = useRef<(() => void) | null>(null);

  function letGo(event: PointerEvent) {
    if (event.pointerId !== drag.finger) return;
    drag.finger = null;
    (event.currentTarget as HTMLElement).removeAttribute("style");
    if (event.type !== "pointerup") return;
    const way = wayOf(drag, event);
    if (way === "off") off();
    else if (race && entry.current) entry.current();
    else if (way === "onto") onto();
  }

  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      entry.current = race ? race() : null;
      Object.assign(drag, { finger: event.pointerId, x: event.clientX, y: event.clientY, spent: Boolean(race) });
      (event.target as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      if (event.pointerId !== drag.finger) return;
      const [across, down] = [event.clientX - drag.x, event.clientY - drag.y];
      drag.spent ||= Math.hypot(across, down) > SLOP_PX;
      if (!drag.spent) return;
      const { style } = event.currentTarget as HTMLElement;
      style.transition = "none";
      style.transform = `translate(${across}px, ${down}px) rotate(${across / 8}deg)`;
    },
    // Or Chrome takes a quick flick for a fling of the page, and spends the next tap on stopping it.
    onTouchMove(event: TouchEvent) {
      if (drag.spent && event.cancelable) event.preventDefault();
    },
    onPointerUp: letGo,
    onPointerCancel: letGo,
    onClickCapture(event: MouseEvent) {
      if (drag.spent && event.detail > 0) event.stopPropagation();
      drag.spent = false;
    },
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== "ArrowDown") return;
      event.preventDefault();
      off();
    },
  };
}
