import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import { Icon } from "./picture";
import { useSent } from "./sent";
import "./bounces";
import "./tool.css";

interface ToolProps {
  icon: readonly string[];
  /** A word or two, written under the icon. */
  name: string;
  /** For screen readers, where the name is not all. It begins with the name. */
  label?: string;
  onClick(): unknown;
  disabled?: boolean;
  testId?: string;
  children?: ComponentChildren;
}

export function ToolFace({ icon, name }: Pick<ToolProps, "icon" | "name">) {
  return (
    <>
      <Icon of={icon} />
      <span>{name}</span>
    </>
  );
}

/** A button of a bar. It says what it is, since a phone has no hovering and an icon alone is a riddle. */
export function Tool({ icon, name, label, onClick, disabled, testId, children }: ToolProps) {
  const [sent, tap] = useSent(onClick);
  return (
    <button
      type="button"
      class={classes("tool", sent && "sent")}
      aria-busy={sent || undefined}
      aria-label={label}
      disabled={disabled}
      data-testid={testId}
      onClick={tap}
    >
      <ToolFace icon={icon} name={name} />
      {children}
    </button>
  );
}
