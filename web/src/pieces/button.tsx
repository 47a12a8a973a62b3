import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import { Icon } from "./picture";
import { useSent } from "./sent";
import "./bounces";
import "./pressed";
import "./button.css";

export interface ButtonLook {
  /** `main` is the one thing most likely wanted. */
  tone?: "main" | "plain" | "quiet" | "danger";
  icon?: readonly string[];
  class?: string;
  children?: ComponentChildren;
}

interface ButtonProps extends ButtonLook {
  /** If it returns a promise, the button shows that it awaits an answer until that settles. */
  onClick?(): unknown;
  submit?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  label?: string;
  testId?: string;
}

export const buttonClass = (look: ButtonLook): string => classes("button", look.tone ?? "plain", look.class);

export function ButtonFace({ icon, children }: ButtonLook) {
  return (
    <>
      {icon && <Icon of={icon} />}
      {children != null && <span>{children}</span>}
    </>
  );
}

/** A button that makes no move. For one that does, see `MoveButton`. */
export function Button(props: ButtonProps) {
  const [sent, tap] = useSent(props.onClick);
  return (
    <button
      type={props.submit ? "submit" : "button"}
      class={classes(buttonClass(props), sent && "sent")}
      disabled={props.disabled}
      aria-pressed={props.pressed}
      aria-label={props.label}
      data-testid={props.testId}
      aria-busy={sent || undefined}
      onClick={tap}
    >
      <ButtonFace {...props} />
    </button>
  );
}

interface IconButtonProps extends Pick<ButtonProps, "onClick" | "disabled" | "pressed" | "testId" | "children"> {
  icon: readonly string[];
  label: string;
  directed?: boolean;
}

export function IconButton(props: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      title={props.label}
      aria-label={props.label}
      aria-pressed={props.pressed}
      disabled={props.disabled}
      data-testid={props.testId}
      onClick={props.onClick}
    >
      <Icon of={props.icon} directed={props.directed} />
      {props.children}
    </button>
  );
}
