/** Anything that makes a move, or takes a step toward one. It carries `data-move` exactly while a tap would work. */
import { signal, useComputed } from "@preact/signals";
import type { ComponentChildren, CSSProperties } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { preferences } from "../browser/preferences";
import { words } from "../words";
import { useIsBuilt } from "./backstage";
import { ButtonFace, type ButtonLook, buttonClass } from "./button";
import { classes } from "./classes";
import { announce, type Explanation, explain, toast } from "./notices";
import { useSent } from "./sent";
import { useIsCovered } from "./sheet";
import { shielded } from "./shield";
import "./control.css";

export interface Use {
  /** What a tap does. Without it, the control cannot be used now. It is `sent` until a promise from this settles. */
  use?: (() => unknown) | false | null;
  /** Why not, said when it is tapped all the same. */
  why?: string;
  /** What a tap does while there is no `use`, such as taking back a pick. It leads to no move, so has no `data-move`. */
  otherwise?: (() => void) | false | null;
  /** A second tap is asked `always` of what is final, `never` of a step or a race, and otherwise as the player prefers. */
  confirm?: "always" | "never";
  /** It is picked, as part of a move that is being put together. */
  selected?: boolean;
  /** Its move is on its way to the table. */
  sent?: boolean;
  /** It is what the hint suggests. */
  hinted?: boolean;
  /** Its name for `fly` and the lesson's guide. */
  anchor?: string;
  testId?: string;
}

interface ControlProps extends Use {
  label?: string;
  /** Shown on a long press, a right click or the ? key, and on a tap that can do nothing else. */
  explanation?: () => Explanation;
  class?: string;
  style?: CSSProperties;
  children?: ComponentChildren;
}

/** What stops every move just now, such as a pause. It is a better answer than any control's own `why`. */
export const obstacle = signal<string | null>(null);

const armed = signal<object | null>(null);
const LONG_PRESS_MS = 500;
const SLOP_PX = 10;

addEventListener("click", (event) => {
  if (!event.composedPath().some((node) => (node as Element).classList?.contains("control"))) armed.value = null;
});

function useLongPress(action: (() => void) | undefined) {
  const press = useRef({ timer: 0, fired: false, began: 0, x: 0, y: 0 }).current;
  const cancel = () => clearTimeout(press.timer);
  useEffect(() => cancel, []);
  const handlers = action && {
    onPointerDown(event: PointerEvent) {
      cancel();
      Object.assign(press, { fired: false, began: event.timeStamp, x: event.clientX, y: event.clientY });
      press.timer = setTimeout(() => {
        press.fired = true;
        action();
      }, LONG_PRESS_MS);
    },
    onPointerMove(event: PointerEvent) {
      if (Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLOP_PX) cancel();
    },
    onPointerUp: cancel,
    onPointerLeave: cancel,
    onPointerCancel: cancel,
    onContextMenu(event: Event) {
      event.preventDefault();
      action();
    },
    onKeyDown(event: KeyboardEvent) {
      press.fired = false;
      if (event.key === "?" || event.key === "؟") action();
    },
  };
  /** By the finger's own times: on a phone that stalls, the timer can go off in the middle of a short tap. */
  function endedInClick(click: Event) {
    const wasLong = press.fired && click.timeStamp - press.began >= LONG_PRESS_MS;
    press.fired = false;
    return wasLong;
  }
  return { handlers, endedInClick };
}

/** A control with no look of its own. */
export function Control(props: ControlProps) {
  const { use, why, explanation } = props;
  const self = useRef<HTMLButtonElement>(null);
  const covered = useIsCovered();
  const isBuilt = useIsBuilt();
  const [isAsking, act] = useSent(use || undefined);
  const sent = props.sent || isAsking;
  const press = useLongPress(explanation && (() => explain(explanation())));
  const isShielded = useComputed(() => shielded.value.includes(self.current as Element)).value;
  const isArmed = Boolean(use) && armed.value === self;
  useEffect(() => {
    if (!use && armed.peek() === self) armed.value = null;
  }, [use]);

  function tap(click: Event) {
    if (press.endedInClick(click)) return;
    const asksTwice = props.confirm === "always" || (props.confirm !== "never" && preferences.confirm.value);
    armed.value = use && asksTwice && !isArmed ? self : null;
    if (armed.value) return announce(words().pieces.tapAgain);
    if (use) return act();
    if (props.otherwise) return props.otherwise();
    const reason = why && (obstacle.value ?? why);
    if (explanation) explain({ ...explanation(), why: reason });
    else toast(reason || obstacle.value || words().pieces.notNow);
  }

  return (
    <button
      ref={self}
      type="button"
      class={classes(
        "control",
        props.class,
        use && "usable",
        props.selected && "selected",
        sent && "sent",
        props.hinted && "hinted",
        isArmed && "armed",
      )}
      style={props.style}
      data-move={use && isBuilt && !isShielded && !covered && !obstacle.value ? "" : undefined}
      data-anchor={props.anchor}
      data-testid={props.testId}
      aria-label={props.label && props.hinted ? words().pieces.hinted(props.label) : props.label}
      aria-disabled={!use && !props.otherwise && (why !== undefined || !explanation)}
      aria-busy={sent || undefined}
      aria-pressed={props.selected}
      onClick={tap}
      {...press.handlers}
    >
      {props.children}
      {isArmed && (
        <span class="control-again" aria-hidden="true">
          {words().pieces.again}
        </span>
      )}
    </button>
  );
}

export function MoveButton(props: Use & ButtonLook & { label?: string }) {
  return (
    <Control {...props} class={buttonClass({ tone: "main", ...props })}>
      <ButtonFace {...props} />
    </Control>
  );
}
