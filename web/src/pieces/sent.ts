import { useState } from "preact/hooks";
import "./sent.css";

/** For a button whose tap may ask the table for something: whether it still awaits the answer, and its handler. */
export function useSent(onClick: (() => unknown) | undefined): [boolean, () => void] {
  const [unanswered, setUnanswered] = useState(0);
  function tap() {
    const answer = onClick?.();
    if (!(answer instanceof Promise)) return;
    setUnanswered((count) => count + 1);
    answer.finally(() => setUnanswered((count) => count - 1));
  }
  return [unanswered > 0, tap];
}
