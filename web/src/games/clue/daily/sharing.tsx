/** A result to send to the family. It holds the date, the stars and the streak, and nothing of the case. */
import copy from "icon:copy-fill";
import share from "icon:share-network-fill";
import { useRef, useState } from "preact/hooks";
import { copyFrom } from "../../../browser/copying";
import { isPocket, root } from "../../../browser/site";
import { useTransport } from "../../../connection/transport";
import { Button } from "../../../pieces/button";
import { toast } from "../../../pieces/notices";
import { Sheet } from "../../../pieces/sheet";
import { useFetched } from "../../../screens/fetched";
import { addressOf } from "./calendar";
import { type Day, sayDay } from "./days";
import { MOST_STARS, type Progress, starsFor } from "./progress";
import { words } from "./words";

interface ShareProps {
  day: Day;
  progress: Progress;
  streak: number;
}

function resultOf({ day, progress: { hints, verdict }, streak }: ShareProps, site: string): string {
  const say = words();
  const solved = say.sharing.solved(say.verdict.hints(hints), say.stars(starsFor(hints), MOST_STARS));
  return [
    say.sharing.heading(sayDay(day)),
    verdict?.solved ? solved : say.verdict.failed,
    ...(streak > 1 ? [say.streak(streak)] : []),
    site.replace(/\/?$/, isPocket ? "/#" : "") + addressOf(day),
  ].join("\n");
}

export function ShareButton(props: ShareProps) {
  const say = words().sharing;
  const [isOpen, setOpen] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  const transport = useTransport();
  const text = resultOf(props, useFetched(() => transport.addresses(), null).value?.[0] ?? root.href);

  /** A page on plain HTTP cannot open the phone's own list of apps. */
  function send() {
    if (!navigator.share) return setOpen(true);
    navigator.share({ text }).catch((error) => setOpen(error?.name !== "AbortError"));
  }

  const copyButton = (
    <div class="stack">
      <Button
        tone="main"
        icon={copy}
        testId="copy"
        onClick={() => toast(copyFrom(field.current) ? say.copied : say.copyByHand)}
      >
        {say.copy}
      </Button>
    </div>
  );
  return (
    <>
      <Button tone="main" icon={share} testId="share" onClick={send}>
        {say.share}
      </Button>
      {isOpen && (
        <Sheet title={say.title} onClose={() => setOpen(false)} footer={copyButton}>
          <div class="stack">
            <textarea
              ref={field}
              class="text-field clue-daily-shared"
              readOnly
              rows={6}
              aria-label={say.title}
              value={text}
              data-testid="shared"
            />
            <p class="faint">{say.note}</p>
          </div>
        </Sheet>
      )}
    </>
  );
}
