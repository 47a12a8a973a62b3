/** What is said in passing. None of it takes a tap, so none of it can stand in the way of one. */
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { keepClear } from "./notice-place";
import "./notices.css";

export interface Explanation {
  title: string;
  text?: string;
  /** Why it cannot be used now. */
  why?: string;
  card?: ComponentChildren;
}

const notice = signal<(Explanation & { id: number }) | null>(null);
const spoken = signal<readonly { id: number; text: string }[]>([]);
const SPOKEN_KEPT = 8;
let serial = 0;
let timer = 0;

/** Says something to screen readers alone. */
export function announce(text: string): void {
  spoken.value = [...spoken.peek().slice(1 - SPOKEN_KEPT), { id: ++serial, text }];
}

export function dismiss(): void {
  notice.value = null;
}

/** Leaves nothing of what was said, on the screen or for a screen reader. */
export function clearNotices(): void {
  dismiss();
  spoken.value = [];
}

/** Shows a card with what it does, for as long as it takes to read, or until the next tap. */
export function explain(explanation: Explanation): void {
  const text = [explanation.title, explanation.why, explanation.text].filter(Boolean).join(". ");
  notice.value = { ...explanation, id: ++serial };
  announce(text);
  clearTimeout(timer);
  timer = setTimeout(dismiss, 3000 + 70 * text.length);
}

export const toast = (text: string): void => explain({ title: text });

// On the document, which a bounce does not reach.
document.addEventListener("pointerdown", dismiss, true);
addEventListener("keydown", (event) => event.key === "Escape" && dismiss());

export function Notices() {
  const shown = notice.value;
  return (
    <>
      <div class="unseen" role="log" aria-live="polite" data-testid="spoken">
        {spoken.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      {shown && (
        <div class="notices" aria-hidden="true">
          <div key={shown.id} ref={keepClear} class="notice" data-testid="notice">
            {shown.card && <div class="notice-card">{shown.card}</div>}
            <div>
              <strong>{shown.title}</strong>
              {shown.why && <p class="notice-why">{shown.why}</p>}
              {shown.text && <p>{shown.text}</p>}
            </div>
          </div>
        </div>
      )}
    </>
  );
}
