import { useRef } from "preact/hooks";
import { preferences } from "../../browser/preferences";

interface Gestures {
  /** Done as the finger lands, in place of everything else. */
  atOnce?: (() => void) | false;
  /** Flicked up, toward the pile. */
  onto(): void;
  /** Flicked down or aside, off the table. */
  off(): void;
}

const SLOP_PX = 10;
const FLICK_PX = 30;
const SHAKY_FLICK_PX = 64;

/** Handlers for an element round a card, which follows the finger until it is let go. A tap is left to the card. */
export function useFlick({ atOnce, onto, off }: Gestures) {
  const drag = useRef({ finger: null as number | null, x: 0, y: 0, spent: false }).current;

  function letGo(event: PointerEvent) {
    if (event.pointerId !== drag.finger) return;
    drag.finger = null;
    const [across, down] = [event.clientX - drag.x, event.clientY - drag.y];
    const isFlick = Math.hypot(across, down) >= (preferences.confirm.peek() ? SHAKY_FLICK_PX : FLICK_PX);
    // A card at the side is flicked to the pile on a slant, so all that goes well up counts as up.
    if (isFlick && event.type === "pointerup") (-down > Math.abs(across) / 2 ? onto : off)();
    (event.currentTarget as HTMLElement).removeAttribute("style");
  }

  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      drag.spent = Boolean(atOnce);
      if (atOnce) return atOnce();
      Object.assign(drag, { finger: event.pointerId, x: event.clientX, y: event.clientY });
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
