/** One tap writes a reminder, and hands it to the phone's messengers or to the clipboard. */
import bell from "icon:bell-ringing-fill";
import { useState } from "preact/hooks";
import { copyFrom } from "../../browser/copying";
import { isPocket, root } from "../../browser/site";
import { nameOf } from "../../connection/names";
import type { Awaited, Room } from "../../connection/protocol";
import { useTransport } from "../../connection/transport";
import { coverOf } from "../../games/registry";
import { Button } from "../../pieces/button";
import { Sheet } from "../../pieces/sheet";
import { useFetched } from "../fetched";
import { gameName } from "../page";
import { sayDeadline } from "./deadline";
import { words } from "./words";
import "./days.css";

/** What fits on the button. */
const LONGEST_NAME = 12;

/** Safari copies only during the tap itself, before a sheet could be drawn. */
function copy(text: string): boolean {
  const opener = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  document.body.append(field);
  const copied = copyFrom(field);
  field.remove();
  opener?.focus();
  return copied;
}

export function Nudge({ room, people }: { room: Room; people: readonly Awaited[] }) {
  const say = words().nudge;
  const transport = useTransport();
  const address = useFetched(() => transport.addresses(), null).value?.[0] ?? root.href;
  const [shown, setShown] = useState<{ text: string; copied: boolean } | null>(null);
  const names = people.map(nameOf);
  const [name = ""] = names;

  function nudge() {
    // A pocket table is reached by pairing two phones, not by a link.
    const where = isPocket ? say.atMyPhone : `${address.replace(/\/$/, "")}/t/${room.code}`;
    // Some messengers draw the marks that isolate a name as boxes.
    const text = `${say.text(names, gameName(coverOf(room.game)), sayDeadline(people))}\n${where}`.replace(
      /[\u2068\u2069]/g,
      "",
    );
    const byHand = () => setShown({ text, copied: copy(text) });
    if ("share" in navigator) navigator.share({ text }).catch((error) => error?.name === "AbortError" || byHand());
    else byHand();
  }

  return (
    <>
      <Button tone="main" icon={bell} class="days-nudge" testId="nudge" onClick={nudge}>
        {names.length > 1 ? say.all : name.length > LONGEST_NAME ? say.one : say.button(name)}
      </Button>
      {shown && (
        <Sheet title={say.title} onClose={() => setShown(null)}>
          <div class="stack">
            <p class="days-message" data-testid="nudge-text">
              {shown.text.split("\n").map((line) => (
                <span key={line} dir={/^https?:/.test(line) ? "ltr" : undefined}>{`${line}\n`}</span>
              ))}
            </p>
            <p role="status">{shown.copied ? say.copied : say.copyByHand}</p>
          </div>
        </Sheet>
      )}
    </>
  );
}
