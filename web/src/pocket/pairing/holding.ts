/** A link between two phones dies with the page, and likely when the screen locks. So a page that has one is held on to. */
import { keepAwake } from "../../browser/awake";

const IDLE_MS = 30 * 60_000;

let links = 0;
let letSleep = () => {};

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
  event.returnValue = true; // For Chrome before 119.
}

/** Until the returned function is called, once. */
export function holdPage(): () => void {
  if (links++ === 0) {
    letSleep = keepAwake(IDLE_MS);
    addEventListener("beforeunload", askBeforeLeaving);
  }
  return () => {
    if (--links > 0) return;
    letSleep();
    removeEventListener("beforeunload", askBeforeLeaving);
  };
}
