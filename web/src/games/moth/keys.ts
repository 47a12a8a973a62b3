/** Keys for what is done in a hurry, where Tab would be too slow. They go by place, so any layout has them. */
import { useLayoutEffect } from "preact/hooks";
import { findAnchor } from "../../pieces/flights";
import { useIsCovered } from "../../pieces/sheet";
import { watched } from "./seats";
import type { MothTable } from "./types";

/** Goes to the next card of that number, or straight to one that can be used. */
function focusCard(digit: string): void {
  const cards = [...document.querySelectorAll<HTMLElement>(`.moth-hand [data-anchor$="-${digit}"]`)];
  const at = cards.indexOf(document.activeElement as HTMLElement);
  const usable = at < 0 ? cards.find((card) => card.matches("[data-move]")) : undefined;
  (usable ?? cards[(at + 1) % cards.length])?.focus();
}

function anchorFor(table: MothTable, code: string): string | undefined {
  const { guard, players } = table.view;
  const seat = watched(table);
  const after = (other: number) => (other + 1) % players;
  const next = after(seat ?? guard) === guard ? after(guard) : after(seat ?? guard);
  const anchors: Record<string, string> = {
    KeyS: "pile",
    KeyD: "take",
    KeyF: "feint",
    KeyM: `seat-${next}`,
    KeyC: `call-${table.view.dipping[0] ?? seat}`,
  };
  return anchors[code];
}

export function useKeys(table: MothTable): void {
  const covered = useIsCovered();
  useLayoutEffect(() => {
    if (covered || table.mode !== "play" || table.view.phase === "reveal") return;
    function onKey(event: KeyboardEvent) {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      const digit = /^(?:Digit|Numpad)([1-5])$/.exec(event.code)?.[1];
      const anchor = anchorFor(table, event.code);
      if (digit) focusCard(digit);
      else if (anchor) findAnchor(anchor)?.closest("button")?.click();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
