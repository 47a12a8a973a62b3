/** Moments take the stage one at a time. They come from events alone, so a reload brings none back. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Game, Moment, Table } from "../../games/contract";
import { useEvents } from "../../pieces/hooks";
import { sound } from "../../pieces/sounds";

export interface Staged extends Omit<Moment, "kind"> {
  kind: Moment["kind"] | "win";
  id: number;
}

const LOOK_MS = 2200;
const MS_A_LETTER = 45;
const CALM_FACTOR = 1.6;
/** With another waiting, a moment has this share of its time. */
const HURRIED_FACTOR = 0.65;
/** Older ones than these would be told too long after they happened. */
const MOST_WAITING = 2;

let serial = 0;

function lengthOf({ title, text }: Staged, calm: boolean | undefined, hurried: boolean): number {
  const ms = LOOK_MS + MS_A_LETTER * (title.length + text.length);
  return ms * (calm ? CALM_FACTOR : 1) * (hurried ? HURRIED_FACTOR : 1);
}

/** The moment to show now, and a way to add one that no event brings. */
export function useMoments(game: Game, table: Table): [Staged | undefined, (moment: Omit<Staged, "id">) => void] {
  const [queue, setQueue] = useState<readonly Staged[]>([]);
  const [shown] = queue;
  const hurried = queue.length > 1;
  const began = useRef(0);

  function add(moment: Omit<Staged, "id">): void {
    const staged = { ...moment, id: ++serial };
    setQueue(([first, ...waiting]) => (first ? [first, ...[...waiting, staged].slice(-MOST_WAITING)] : [staged]));
  }
  useEvents(table, (event) => {
    const moment = game.moment?.(event, table);
    if (moment && !document.hidden) add(moment);
  });

  useEffect(() => {
    began.current = performance.now();
    // The result sounds the win itself.
    if (shown && shown.kind !== "win") sound(shown.kind);
  }, [shown]);
  useEffect(() => {
    if (!shown) return;
    const left = began.current + lengthOf(shown, table.settings.calm, hurried) - performance.now();
    const timer = setTimeout(() => setQueue((all) => all.filter((other) => other !== shown)), left);
    return () => clearTimeout(timer);
  }, [shown, hurried]);
  return [shown, add];
}
