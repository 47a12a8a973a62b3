import pencil from "picture:pencil";
import { toast } from "../../../pieces/notices";
import { Picture } from "../../../pieces/picture";
import { words } from "../words";
import "./pencil.css";

/** While it is held, a tap on a card opens its page even when cards are being picked. */
export function PencilButton({ held, hold }: { held: boolean; hold(held: boolean): void }) {
  const say = words().notebook;
  function tap() {
    hold(!held);
    if (!held) toast(say.pencilHeld);
  }
  return (
    <button
      type="button"
      class="clue-pencil"
      aria-pressed={held}
      data-testid="pencil"
      data-anchor="pencil"
      onClick={tap}
    >
      <Picture of={pencil} />
      <span>{say.pencil}</span>
    </button>
  );
}
