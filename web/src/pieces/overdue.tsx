import { useEffect, useState } from "preact/hooks";
import { words } from "../words";

const OVERDUE_MS = 3000;

/** Whether it has been `waiting` for this long without a break. */
export function useIsLate(waiting: boolean, ms: number): boolean {
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    setLate(false);
    if (!waiting) return;
    const timer = setTimeout(() => setLate(true), ms);
    return () => clearTimeout(timer);
  }, [waiting]);
  return waiting && isLate;
}

/** Says that a tap was heard while its answer is late. A silent link takes up to half a minute to fail. */
export function Overdue({ waiting }: { waiting: boolean }) {
  if (!useIsLate(waiting, OVERDUE_MS)) return null;
  return (
    <p class="faint" role="status" data-testid="overdue">
      {words().pieces.overdue}
    </p>
  );
}
