import { Part } from "../pieces/backstage";
import { Sheet } from "../pieces/sheet";
import { useSoonAfter } from "../pieces/tasks";
import { words } from "../words";
import "./log.css";

/** More than fill a phone's screen. Setting the type of a long game's other lines would hold these up. */
const FIRST_LINES = 20;

/** The newest line first. */
export function LogLines({ lines }: { lines: readonly string[] }) {
  const skipped = useSoonAfter(true) ? 0 : Math.max(0, lines.length - FIRST_LINES);
  if (lines.length === 0) return <p class="faint">{words().play.emptyLog}</p>;
  return (
    <ol class="bare-list log" data-testid="log-lines" aria-busy={skipped > 0}>
      {lines
        .map((line, index) => <li key={index}>{line}</li>)
        .slice(skipped)
        .reverse()}
    </ol>
  );
}

export function LogSheet({ lines, onClose }: { lines: readonly string[]; onClose(): void }) {
  return (
    <Sheet title={words().play.log} onClose={onClose}>
      <Part>
        <LogLines lines={lines} />
      </Part>
    </Sheet>
  );
}
