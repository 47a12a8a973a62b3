/** A hint rings a control. For the moves of cheating and guarding, it also says why. */
import { useEffect } from "preact/hooks";
import { toast } from "../../pieces/notices";
import type { MothTable } from "./types";
import { words } from "./words";

export function useHintReasons({ hint, view }: MothTable): void {
  useEffect(() => {
    const reasons: Partial<Record<string, string>> = words().hints[view.options.counting ? "counting" : "plain"];
    const reason = hint && reasons[hint.type];
    if (reason) toast(reason);
  }, [hint]);
}
