/** Names as the eye takes them: two that look alike are one, and one that cannot be seen is none. */
import { nameKey } from "../../../words/names";

/** The name as it was typed, or "" if nothing of it can be seen. */
export const visibleName = (name: string): string => (nameKey(name) ? name.trim() : "");

/** The places of the names that look like another. */
export function lookAlikes(names: readonly string[]): number[] {
  const looks = names.map(nameKey);
  return looks.flatMap((look, place) => (looks.indexOf(look) === looks.lastIndexOf(look) ? [] : place));
}
