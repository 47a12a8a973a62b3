import back from "icon:arrow-u-up-left-bold";
import type { ComponentChildren } from "preact";
import { IconButton } from "../../../pieces/button";
import { classes } from "../../../pieces/classes";
import { words } from "./words";

interface DockProps {
  prompt: string;
  trouble?: boolean;
  /** Its buttons need more than one row. */
  crowded?: boolean;
  tools: ComponentChildren;
  children?: ComponentChildren;
}

/** What to enter next, and all that it takes, under the thumb. */
export function Dock({ prompt, trouble, crowded, tools, children }: DockProps) {
  return (
    <div class={classes("clue-dock", trouble && "troubled")}>
      <div class="clue-dock-head">
        <p role="status" data-testid={trouble ? "impossible" : "prompt"}>
          {prompt}
        </p>
        {tools}
      </div>
      <div class={classes("clue-dock-row", crowded && "crowded")}>{children}</div>
    </div>
  );
}

export function UndoButton({ undo }: { undo: (() => void) | null }) {
  return (
    <IconButton icon={back} directed label={words().undo} testId="undo" disabled={!undo} onClick={() => undo?.()} />
  );
}
