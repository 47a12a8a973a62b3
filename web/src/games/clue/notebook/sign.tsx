import tick from "icon:check-bold";
import eye from "icon:eye-fill";
import cross from "icon:x-bold";
import type { ComponentChildren } from "preact";
import { classes } from "../../../pieces/classes";
import { Icon } from "../../../pieces/picture";
import type { Entry } from "./case-file";

const ICONS = { holds: tick, lacks: cross, knows: eye, maybe: null };

interface SignProps {
  sign: Entry["sign"];
  /** Who wrote it, if it is more than what was seen. */
  by?: "pencil" | "coach";
  children?: ComponentChildren;
}

export function Sign({ sign, by, children }: SignProps) {
  const icon = ICONS[sign];
  return (
    <span aria-hidden="true" class={classes("clue-sign", sign, by && `by-${by}`)}>
      {icon ? <Icon of={icon} /> : children}
    </span>
  );
}
