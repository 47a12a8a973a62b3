import eyes from "picture:eyes";
import fox from "picture:fox";
import { count } from "../../words/grammar";
import type { Medals } from "../album";

export default {
  most_smuggled: {
    picture: fox,
    words: {
      fa: { title: "تردست‌ترین", feat: (cards) => `${count(cards, "کارت")} با تقلب در یک دور` },
      en: { title: "Lightest fingers", feat: (cards) => `${count(cards, "card", "cards")} smuggled in one round` },
    },
  },
  most_caught: {
    picture: eyes,
    words: {
      fa: { title: "تیزبین‌ترین نگهبان", feat: (calls) => `${count(calls, "مچ‌گیری")} در یک دور` },
      en: { title: "Keenest guard", feat: (calls) => `${count(calls, "cheat", "cheats")} caught in one round` },
    },
  },
} satisfies Medals;
