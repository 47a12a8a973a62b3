/** A hint rings its cards or its button, and says why. */
import { useEffect } from "preact/hooks";
import { toast } from "../../pieces/notices";
import { percent } from "../../words/grammar";
import type { ClueTable } from "./types";
import { words } from "./words";

export function useHintReason({ hint, hintReason }: ClueTable): void {
  useEffect(() => {
    if (hint && hintReason) toast(words().hints[hintReason.why](percent(hintReason.chance ?? 0)));
  }, [hint]);
}
