import target from "picture:bullseye";
import star from "picture:glowing-star";
import { count } from "../../words/grammar";
import type { Medals } from "../album";

export default {
  richest_life: {
    picture: star,
    words: {
      fa: { title: "پربارترین زندگی", feat: (points) => `${count(points, "امتیاز")} در یک زندگی` },
      en: { title: "Fullest life", feat: (points) => `${count(points, "point", "points")} in one life` },
    },
  },
  most_goals: {
    picture: target,
    words: {
      fa: { title: "بلندپروازترین", feat: (goals) => `${count(goals, "هدف")} در یک زندگی` },
      en: { title: "Highest flyer", feat: (goals) => `${count(goals, "goal", "goals")} in one life` },
    },
  },
} satisfies Medals;
