import { list, number } from "../../../words/grammar";
import type { Who } from "../types";
import type english from "./en-tell";
import { fill } from "./phrases";

const person = (who: Who) => who ?? "تو";
const cards = (value: number) => `${["یک", "دو", "سه"][value - 1] ?? number(value)} کارت`;

/** A phrase ends in its verb, which takes «ی» for the reader. */
const clause = (phrase: string, own: boolean, blanks: Record<string, string> = {}) =>
  fill(phrase, { ...blanks, ش: own ? "ت" : "ش" }) + (own ? "ی" : "");

export default {
  clause,
  blow: (phrase, who, title) => fill(phrase, { who: person(who), title }),
  subject: (who) => who,
  them: (people) => list(people.map(person)),
  sentence: (subject, rest) => (subject ? `${subject} ${rest}.` : `${rest}.`),
  and: " و ",
  andThen: " و ",
  so: "؛ ",
  earned: (own, value) =>
    `${clause(value > 1 ? "حقوق{ش} را گرفت" : "پس‌انداز کرد", own)} و ${clause(`${cards(value)} کشید`, own)}`,
  drew: (own, value) => clause(`${cards(value)} کشید`, own),
  paid: (own, titles) => clause("کارت {titles} را خرجش کرد", own, { titles }),
  gaveUp: (own, titles) => clause("کارت {titles} را سوزاند", own, { titles }),
  insured: (own, title) => `${clause("بیمه داشت", own)} و ${title} به خیر گذشت`,
  butInsured: (who) => `، اما ${person(who)} ${clause("بیمه داشت", !who)}`,
  fulfilled: (own, triumph) => `${clause("به آرزوی{ش} رسید", own)}: ${triumph}`,
  fates: {
    discards: (title) => `${title} از دست رفت`,
    hand: (title, to) => `${title} به ${to ? "دست صاحبش" : "دستت"} برگشت`,
    story: (title, to) => `${title} نصیب ${person(to)} شد`,
    found: (titles, to) => `${titles} به ${to ? `دست ${to}` : "دستت"} رسید`,
  },
  ended: {
    last_goal: "آخرین آرزو هم برآورده شد و قصهٔ ما به سر رسید.",
    last_card: "مخزن ته کشید و قصهٔ ما به سر رسید.",
  },
} satisfies typeof english;
