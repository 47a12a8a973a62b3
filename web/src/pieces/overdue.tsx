import { useEffect, useState } from "preact/hooks";
import { words } from "../words";

const OVERDUE_MS = 3000;

/** Says that a tap was heard while its answer is late. A silent link takes up to half a minute to fail. */
export function Overdue({ waiting }: { waiting: boolean }) {
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    setLate(false);
    if (!waiting) return;
    const timer = setTimeout(() => setLate(true), OVERDUE_MS);
    return () => clearTimeout(timer);
  }, [waiting]);
  if (!waiting || !isLate) return null;
  return (
    <p class="faint" role="status" data-testid="overdue">
      {words().pieces.overdue}
    </p>
  );
}
