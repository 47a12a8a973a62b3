/** Names as the eye takes them: two that look alike are one, and one that cannot be seen is none. */

const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cc}\s\u2800]/gu;
/** The stroke that stretches a letter, and the vowel marks that most people leave out. */
const ORNAMENTS = /\u0640|[\u064b-\u0652]|\u0670/g;
const EASTERN_DIGITS = /[\u0660-\u0669\u06f0-\u06f9]/g;
/** Arabic keyboards have their own forms of these Persian letters. */
const LETTERS: Record<string, string> = { "\u064a": "ی", "\u0649": "ی", "\u0643": "ک", "\u06be": "ه", "\u06c1": "ه" };

/** Equal for names that look alike. */
function lookOf(name: string): string {
  const plain = name.normalize("NFKC").toLowerCase().replace(UNSEEN, "").replace(ORNAMENTS, "");
  // In both sets of digits, the last four bits are the value.
  const western = plain.replace(EASTERN_DIGITS, (digit) => String(digit.charCodeAt(0) % 16));
  return [...western].map((letter) => LETTERS[letter] ?? letter).join("");
}

/** The name as it was typed, or "" if nothing of it can be seen. */
export const visibleName = (name: string): string => (lookOf(name) ? name.trim() : "");

/** The places of the names that look like another. */
export function lookAlikes(names: readonly string[]): number[] {
  const looks = names.map(lookOf);
  return looks.flatMap((look, place) => (looks.indexOf(look) === looks.lastIndexOf(look) ? [] : place));
}
