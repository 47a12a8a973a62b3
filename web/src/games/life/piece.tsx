import type { ComponentProps } from "preact";
import { Control } from "../../pieces/control";
import { words } from "../../words";

/** A control that is a picture to the eye, and a sentence to a screen reader. */
export function Piece({ label, children, ...control }: ComponentProps<typeof Control> & { label: string }) {
  return (
    <Control {...control}>
      <span class="unseen">{control.hinted ? words().pieces.hinted(label) : label}</span>
      <span class="life-seen" aria-hidden="true">
        {children}
      </span>
    </Control>
  );
}
