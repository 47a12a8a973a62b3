import { useLayoutEffect, useState } from "preact/hooks";
import { Refusal, reasonOf } from "../connection/refusal";
import type { Game } from "../games/contract";
import { coverOf } from "../games/registry";
import { loadWords } from "../words/language";

export interface Fetched<T> {
  value?: T;
  /** The reason, if it did not arrive. */
  failure?: string;
  /** Asks again. It is missing if a module failed to load, which only a reload can try again. */
  retry?(): void;
}

/** Fetches something, and again whenever the key changes. */
export function useFetched<T>(load: () => Promise<T>, key: unknown): Fetched<T> {
  const [fetched, setFetched] = useState<Fetched<T> & { key?: unknown }>({});
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => {
    let wanted = true;
    function retry() {
      setFetched({ key });
      setTries(tries + 1);
    }
    load().then(
      (value) => wanted && setFetched({ key, value }),
      (error) => wanted && setFetched({ key, failure: reasonOf(error), ...(error instanceof Refusal && { retry }) }),
    );
    return () => {
      wanted = false;
    };
  }, [key, tries]);
  return fetched.key === key ? fetched : {};
}

/** A module, and then the words of the catalogues that it made. */
export async function withWords<T>(module: Promise<{ default: T }> | undefined): Promise<T | undefined> {
  const loaded = await module;
  await loadWords();
  return loaded?.default;
}

export const loadGame = (id = ""): Promise<Game | undefined> => withWords(coverOf(id)?.load());

export const useGame = (id: string | undefined): Fetched<Game | undefined> => useFetched(() => loadGame(id), id);
