import magnifier from "picture:magnifying-glass-tilted-left";
import { count } from "../../words/grammar";
import type { Medals } from "../album";

export default {
  quickest_case: {
    picture: magnifier,
    words: {
      fa: {
        title: "تیزترین کارآگاه",
        feat: (asked) => (asked > 0 ? `حل پرونده با ${count(asked, "پرسش")}` : "حل پرونده بدون هیچ پرسشی"),
      },
      en: { title: "Sharpest detective", feat: (asked) => `A case solved in ${count(asked, "question", "questions")}` },
    },
  },
} satisfies Medals;
