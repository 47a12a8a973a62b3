/**
 * A sound that can be seen, for a phone on silent: a bright frame round the screen, with a sign at its top.
 *
 * Neighbours see it as well as they would hear the sound, so a cue must never follow from a secret.
 */
import bell from "icon:bell-ringing-fill";
import hourglass from "icon:hourglass-low-fill";
import warning from "icon:warning-fill";
import { render } from "preact";
import { Icon } from "./picture";
import "./cues.css";

const SIGNS = { turn: bell, hurry: hourglass, alarm: warning };
export type Cue = keyof typeof SIGNS;

const LONGEST_MS = 5000;
/** However quickly someone plays, the frame comes and goes at most once in this time, so it never flashes. */
const SHORTEST_MS = 1000;

const holder = document.body.appendChild(document.createElement("div"));
let shownAt = 0;
let timer = 0;

function hideIn(ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(() => render(null, holder), ms);
}

/** It stays for a few seconds, or until a touch shows that it has been seen. */
export function showCue(cue: Cue): void {
  // An attack brings an alarm and then a turn to answer it. The alarm is the one to see.
  if (cue === "turn" && holder.firstChild && performance.now() < shownAt + SHORTEST_MS) return;
  render(
    <div class={`cue cue-${cue}`} aria-hidden="true" data-testid="cue" data-cue={cue}>
      <span class="cue-sign">
        <Icon of={SIGNS[cue]} />
      </span>
    </div>,
    holder,
  );
  shownAt = performance.now();
  hideIn(LONGEST_MS);
}

for (const input of ["pointerdown", "keydown"]) {
  addEventListener(input, () => holder.firstChild && hideIn(shownAt + SHORTEST_MS - performance.now()), true);
}
