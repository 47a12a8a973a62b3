import { Part } from "../../../pieces/backstage";
import { Sheet } from "../../../pieces/sheet";
import type { Props } from "../types";
import { words } from "../words";
import { Cast } from "./cast";
import { Confession } from "./confession";
import { House } from "./opening";
import { openingOf } from "./story";
import "./case-sheet.css";

/** The whole story so far, to read again. */
export function CaseSheet({ table, onClose }: Props & { onClose(): void }) {
  const { view, serial } = table;
  const say = words().story;
  const { title, text } = openingOf(serial);
  return (
    <Sheet title={title} onClose={onClose}>
      <div class="stack clue-case">
        <Part>
          <House />
          <p>{text}</p>
          {view.crime && view.ending ? (
            <Confession serial={serial} crime={view.crime} caught={view.ending === "solved"} />
          ) : (
            <b>{say.task}</b>
          )}
        </Part>
        <Part>
          <h2 class="heading">{say.suspects}</h2>
          <Cast players={table.players} seat={table.mode === "play" ? view.seat : null} />
          <p class="faint">{say.whoIsWho}</p>
        </Part>
      </div>
    </Sheet>
  );
}
