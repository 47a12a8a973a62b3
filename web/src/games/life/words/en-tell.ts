/** The grammar that joins the phrases of en-deeds.ts into sentences. `own` is whether the reader did it. */
import { count, list } from "../../../words/grammar";
import type { Who } from "../types";
import { fill } from "./phrases";

const whom = (who: Who) => who ?? "you";
const whose = (who: Who) => (who ? `${who}’s` : "your");
const cards = (value: number) => (value === 1 ? "a card" : count(value, "card", "cards"));
const their = (own: boolean) => (own ? "your" : "their");

export default {
  clause: (phrase: string, own: boolean, blanks: Record<string, string>) =>
    fill(phrase, { ...blanks, their: their(own) }),
  blow: (phrase: string, who: Who, title: string) => fill(phrase, { who: whom(who), whose: whose(who), title }),
  subject: (who: Who): string | null => who ?? "You",
  them: (people: readonly Who[]) => list(people.map(whom)),
  sentence: (subject: string | null, rest: string) =>
    subject ? `${subject} ${rest}.` : `${rest.charAt(0).toUpperCase()}${rest.slice(1)}.`,
  and: " and ",
  andThen: ", and ",
  so: ": ",
  earned: (own: boolean, value: number) =>
    `${value > 1 ? `collected ${their(own)} pay` : "saved up"} and drew ${cards(value)}`,
  drew: (_own: boolean, value: number) => `drew ${cards(value)}`,
  paid: (_own: boolean, titles: string) => `paid with ${titles}`,
  gaveUp: (_own: boolean, titles: string) => `discarded ${titles}`,
  insured: (_own: boolean, title: string) => `had Insurance, so nothing came of ${title}`,
  butInsured: (who: Who) => `, but ${whom(who)} had Insurance`,
  fulfilled: (_own: boolean, triumph: string) => `made a dream come true: ${triumph}`,
  fates: {
    discards: (title: string, _to: Who) => `${title} was lost`,
    hand: (title: string, to: Who) => `${title} went back to ${to ? "its owner’s" : "your"} hand`,
    story: (title: string, to: Who) => `${title} went to ${whom(to)}`,
    found: (titles: string, to: Who) => `${titles} came into ${whose(to)} hand`,
  },
  ended: {
    last_goal: "The last goal is taken, and the stories are told.",
    last_card: "The cards have run out, and the stories are told.",
  },
};
