import { useLayoutEffect, useState } from "preact/hooks";
import { reasonOf } from "../connection/refusal";
import type { Game } from "../games/contract";
import { coverOf } from "../games/registry";
import { loadWords } from "../words/language";

export interface Fetched<T> {
  value?: T;
  /** The reason, if it did not arrive. */
  failure?: string;
}

/** Fetches something, and again whenever the key changes. */
export function useFetched<T>(load: () => Promise<T>, key: unknown): Fetched<T> {
  const [fetched, setFetched] = useState<Fetched<T> & { key?: unknown }>({});
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setFetched({ key, value }),
      (error) => wanted && setFetched({ key, failure: reasonOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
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
