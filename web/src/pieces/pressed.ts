/**
 * A control dims as a finger lands on it. Nothing is rendered for that, so it shows well before what the tap does.
 * `:active` would not serve: Android waits to see whether the finger scrolls, and an iPhone may never apply it.
 */
import "./pressed.css";

const PRESSABLE = 'button:enabled:not([aria-disabled="true"]), a[href]';

let pressed: Element | null = null;

function release(): void {
  pressed?.removeAttribute("data-pressed");
  pressed = null;
}

// On the document, which a bounce does not reach.
document.addEventListener(
  "pointerdown",
  (event) => {
    release();
    if (event.button === 0) pressed = (event.target as Element).closest(PRESSABLE);
    pressed?.setAttribute("data-pressed", "");
  },
  true,
);
for (const type of ["pointerup", "pointercancel", "contextmenu"]) addEventListener(type, release, true);
