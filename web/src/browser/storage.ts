/** What this browser remembers. Where storage is blocked or full, it remembers until the page is closed. */
import { isPocket, root } from "./site";

const PREFIX = "dorehami.1.";
/** One origin may have several servers and pocket sites, each with tables of its own. They share all else. */
const OF_THIS_SITE = /^(tables$|table\.|games$|families$|family\.|operator-key$)/;
const SITE = isPocket ? `pocket${root.pathname}` : root.pathname.slice(1);
const fullKey = (key: string): string => PREFIX + (OF_THIS_SITE.test(key) ? SITE : "") + key;

const unsaved = new Map<string, string>();

/** What was kept under a key, or the fallback if that is missing, unreadable or of another sort. */
export function recall<T>(key: string, fallback: T): T {
  try {
    const kept: unknown = JSON.parse(unsaved.get(key) ?? localStorage.getItem(fullKey(key)) ?? "null");
    const alike = typeof kept === typeof fallback && Array.isArray(kept) === Array.isArray(fallback);
    return kept !== null && alike ? (kept as T) : fallback;
  } catch {
    return fallback;
  }
}

export function remember(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(fullKey(key), text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** Forgets every key that begins so. */
export function forget(start: string): void {
  for (const key of unsaved.keys()) if (key.startsWith(start)) unsaved.delete(key);
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(fullKey(start))) localStorage.removeItem(key);
  } catch {
    // Nothing was stored.
  }
}

/** Calls back when another tab changes a key. Returns a function that stops it. */
export function whenChanged(key: string, callback: () => void): () => void {
  const listener = (event: StorageEvent) => event.key === fullKey(key) && callback();
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

/** Whether what was last kept under a key will be lost when the page is closed. */
export const isUnsaved = (key: string): boolean => unsaved.has(key);
