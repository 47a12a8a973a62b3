/** The language in use, and the catalogues of words, each of which is fetched only in that language. */
import { batch, effect, signal } from "@preact/signals";
import { recall, remember } from "../browser/storage";

export type Language = "fa" | "en";

export const language = signal<Language>(recall<string>("language", "fa") === "en" ? "en" : "fa");

/** Each fetches its words, and returns the function that puts them to use. */
const catalogues: ((wanted: Language) => Promise<() => void>)[] = [];

/** Returns a function that gives the words. A component that calls it is drawn anew when the language changes. */
export function catalogue<Words>(sources: Record<Language, () => Promise<{ default: Words }>>): () => Words {
  const words = signal<Words>();
  catalogues.push(async (wanted) => {
    const source = await sources[wanted]();
    return () => {
      words.value = source.default;
    };
  });
  return () => words.value as Words;
}

let wanted = language.value;

/** Fetches what is missing of every catalogue made so far, and then changes them all at once. */
export async function loadWords(chosen: Language = wanted): Promise<void> {
  wanted = chosen;
  const loaded = await Promise.all(catalogues.map((load) => load(chosen))).catch((error) => {
    // Or the next game would ask for its words in a language that the page never changed to.
    if (wanted === chosen) wanted = language.peek();
    throw error;
  });
  if (wanted !== chosen) return loadWords();
  batch(() => {
    for (const use of loaded) use();
    language.value = chosen;
  });
}

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dir = language.value === "fa" ? "rtl" : "ltr";
  remember("language", language.value);
});
