/** The little that a page reads of a family's head without Python. `family/head.py` has all of it. */
import type { StoredFamily } from "./database";

interface Head {
  name: string;
  tables?: { code: string }[];
}

/** Null if it has none yet, or if it is damaged. */
export function headOf({ head }: StoredFamily): Head | null {
  try {
    return JSON.parse(new TextDecoder().decode(Uint8Array.from(atob(head ?? ""), (letter) => letter.charCodeAt(0))));
  } catch {
    return null;
  }
}
