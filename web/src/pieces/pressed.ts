/**
 * A control is ringed as a finger lands on it. Nothing is rendered for that, so it shows well before what the tap does.
 * `:active` would not serve: Android waits to see whether the finger scrolls, and an iPhone may never apply it.
 */
import "./pressed.css";

const PRESSABLE = 'button:enabled:not([aria-disabled="true"]), a[href]';
/** If no click has followed a lift by then, none will. */
const CLICK_MS = 150;

let pressed: Element | null = null;
let timer = 0;

function release(): void {
  clearTimeout(timer);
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

// Not at the lift itself: the browser would draw that change first, and keep the click waiting.
function releaseSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(release, CLICK_MS);
}

addEventListener("pointerup", releaseSoon, true);
for (const type of ["click", "pointercancel", "contextmenu"]) addEventListener(type, release, true);
