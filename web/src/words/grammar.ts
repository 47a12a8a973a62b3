/** Digits, plurals and lists in the language in use. */
import { computed } from "@preact/signals";
import { language } from "./language";

const digits = computed(() => new Intl.NumberFormat(language.value, { maximumFractionDigits: 2 }));
const percents = computed(() => new Intl.NumberFormat(language.value, { style: "percent" }));
const plurals = computed(() => new Intl.PluralRules(language.value));

export const number = (value: number): string => digits.value.format(value);

/** 0.25 is 25%. */
export const percent = (share: number): string => percents.value.format(share);

/** The digits of a code, one for one. */
export const spell = (code: string): string => code.replace(/\d/g, (digit) => number(Number(digit)));

/** `count(2, "card", "cards")`. A Persian noun stays singular: `count(2, "کارت")`. */
export function count(value: number, one: string, many = one): string {
  return `${number(value)} ${plurals.value.select(value) === "one" ? one : many}`;
}

type ListFormat = new (language: string, options: object) => { format(items: readonly string[]): string };
const JOINERS = { fa: { comma: "، ", and: " و ", or: " یا " }, en: { comma: ", ", and: " and ", or: " or " } };

export function list(items: readonly string[], joiner: "and" | "or" = "and"): string {
  const { ListFormat } = Intl as { ListFormat?: ListFormat };
  // Safari 14.0 has no ListFormat, and the one for Persian puts a comma before «و», as nobody writes.
  if (ListFormat && language.value === "en") {
    return new ListFormat("en-GB", { type: joiner === "and" ? "conjunction" : "disjunction" }).format(items);
  }
  const joiners = JOINERS[language.value];
  return [items.slice(0, -1).join(joiners.comma), ...items.slice(-1)].filter(Boolean).join(joiners[joiner]);
}

/** Text that someone typed, sealed so that its direction cannot turn the sentence around it. */
export const isolate = (text: string): string => `\u2068${text}\u2069`;
