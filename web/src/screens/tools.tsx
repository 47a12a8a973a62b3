/** The tools that the bars of a review and of the big screen share. */
import gear from "icon:gear-six-fill";
import house from "icon:house-fill";
import { useState } from "preact/hooks";
import { linkTo } from "../browser/route";
import { Tool, ToolFace } from "../pieces/tool";
import { words } from "../words";
import { PreferencesSheet } from "./preferences";

export function HomeTool() {
  return (
    <a class="tool" data-testid="home" {...linkTo("/")}>
      <ToolFace icon={house} name={words().home} />
    </a>
  );
}

export function PreferencesTool() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Tool icon={gear} name={words().preferences.title} testId="preferences" onClick={() => setOpen(true)} />
      {open && <PreferencesSheet onClose={() => setOpen(false)} />}
    </>
  );
}
