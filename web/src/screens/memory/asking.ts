/** Asks the family's memory. An answer stays on show until a newer one arrives, so a bad link takes nothing away. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { AnyFamilyRequest, FamilyAnswer } from "../../connection/protocol";
import { reasonOf } from "../../connection/refusal";
import { useTransport } from "../../connection/transport";
import type { Fetched } from "../fetched";
import { useKept, useReader } from "./reader";

type Kind = "memory" | "standings" | "games" | "album" | "ending";
type Question<K extends Kind> = { type: K } & Omit<Extract<AnyFamilyRequest, { type: K }>, "family" | "token">;
type Answer<K extends Kind> = Extract<FamilyAnswer, { type: K }>;

export function useAsk() {
  const transport = useTransport();
  const { keys } = useReader();
  return <K extends Kind>(question: Question<K>) =>
    transport.family({ ...keys, ...question } as AnyFamilyRequest) as Promise<Answer<K>>;
}

/** With `known`, nothing needs asking. */
export function useAnswer<K extends Kind>(question: Question<K>, known?: Answer<K>): Fetched<Answer<K>> {
  const ask = useAsk();
  const { edition } = useReader();
  const name = JSON.stringify(question);
  const kept = useKept<{ answer: Answer<K>; edition: unknown } | null>(name, null);
  const [failed, setFailed] = useState<{ name: string; reason: string } | null>(null);
  const [tries, setTries] = useState(0);

  useLayoutEffect(() => {
    setFailed(null);
    const had = kept.peek();
    if (known || (had && had.edition === edition)) return;
    let wanted = true;
    ask(question).then(
      (answer) => {
        if (wanted || !kept.peek()) kept.value = { answer, edition };
      },
      (error) => wanted && setFailed({ name, reason: reasonOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [kept, edition, tries, !known]);

  const failure = failed?.name === name ? failed.reason : undefined;
  const retry = () => setTries((before) => before + 1);
  useEffect(() => {
    if (failure) addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, [failure]);
  return { value: known ?? kept.value?.answer, failure, retry };
}
