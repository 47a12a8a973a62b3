/** The odds, and whether the entries can be true. They are counted in Python. */
import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../../../connection/refusal";
import { useTransport } from "../../../connection/transport";
import type { Assistance, BoxNotes, Impossible } from "../../../generated/clue";
import { nameOf } from "../cards";
import { type CaseFile, whoIs } from "../notebook/case-file";
import { sayFact } from "../notebook/reasons";
import { words } from "./words";

const RETRY_MS = 3000;
const FINAL_REASONS = ["bad_notes", "no_runtime", "too_old"];

export function useAssistance(notes: BoxNotes) {
  const transport = useTransport();
  const key = JSON.stringify(notes);
  const [last, setLast] = useState<{ key?: string; answer?: Assistance; failure?: string }>({});
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    async function attempt() {
      try {
        const answer = (await transport.coach("clue", notes)) as Assistance;
        if (wanted) setLast({ key, answer });
      } catch (error) {
        if (!wanted) return;
        const failure = reasonOf(error);
        setLast({ key, failure });
        if (!FINAL_REASONS.includes(failure)) timer = setTimeout(attempt, RETRY_MS);
      }
    }
    attempt();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);

  // What was certain stays so as questions are added, so the old odds may stand meanwhile; not so after an undo.
  const stands = last.key !== undefined && key.startsWith(last.key.slice(0, -"]}".length));
  return {
    advice: (stands && last.answer?.notebook) || null,
    impossible: (stands && last.answer?.impossible) || null,
    failure: last.key === key ? last.failure : undefined,
  };
}

export function sayImpossible(file: CaseFile, { question, why, seat, cards, against }: Impossible): string {
  const say = words().impossible;
  const claim = say.why[why](seat === null ? null : whoIs(file, seat), cards.map(nameOf));
  const grounds = against.map((fact) => sayFact(file, fact));
  return [question === null ? say.ofHand : say.ofQuestion(question + 1), claim, ...grounds].join(" ");
}
