import { Sheet } from "../pieces/sheet";
import { words } from "../words";
import "./log.css";

/** The newest line first. */
export function LogLines({ lines }: { lines: readonly string[] }) {
  if (lines.length === 0) return <p class="faint">{words().play.emptyLog}</p>;
  return (
    <ol class="bare-list log" data-testid="log-lines">
      {lines.map((line, index) => <li key={index}>{line}</li>).reverse()}
    </ol>
  );
}

export function LogSheet({ lines, onClose }: { lines: readonly string[]; onClose(): void }) {
  return (
    <Sheet title={words().play.log} onClose={onClose}>
      <LogLines lines={lines} />
    </Sheet>
  );
}
