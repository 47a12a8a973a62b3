import crown from "picture:crown";
import { Picture } from "../../pieces/picture";
import { Portrait } from "../../pieces/portrait";
import "./crowned.css";

/** A winner's face, as wide as 1em. */
export function Crowned({ portrait }: { portrait: number }) {
  return (
    <span class="crowned">
      <Portrait index={portrait} />
      <Picture of={crown} />
    </span>
  );
}
