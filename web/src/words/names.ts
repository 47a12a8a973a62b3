/** Names as the eye takes them. The table has the same rule, in `name_key`. */

const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cc}\s\u2800]/gu;
/** The tatweel, which stretches a word, and the Arabic vowel marks. */
const ORNAMENTS = /\u0640|[\u064b-\u0655]|\u0670/g;
/** Each Persian letter, with those that an Arabic or Urdu keyboard types for it. */
const LETTERS = Object.entries({ ی: "يىېئ", ک: "كڪ", ه: "ةۀەھہ", ا: "أإٱ", و: "ؤ" });

const asPersian = (letter: string): string => LETTERS.find(([, others]) => others.includes(letter))?.[0] ?? letter;

/** The same for names that look alike, and empty for one that cannot be seen. */
export function nameKey(name: string): string {
  const letters = name.normalize("NFKC").toLowerCase().replace(UNSEEN, "").replace(ORNAMENTS, "");
  // In both sets of digits, the last four bits are the value.
  return [...letters.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))].map(asPersian).join("");
}
