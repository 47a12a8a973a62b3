import type { Words } from "./words";

export default {
  insure: {
    title: "بیمه‌ات را چه وقت خرج کنیم؟",
    forMyStory: "وقتی داستانم در خطر است",
    always: "جلوی هر رویدادی",
    never: "هیچ‌وقت",
  },
  discard: {
    title: "اگر باید کارتی بسوزانی، اول کدام برود؟",
    note: "بیمه را همیشه تا آخر نگه می‌داریم.",
    leastUseful: "آن که به درد هدف‌ها نمی‌خورد",
    fewestPoints: "کم‌امتیازترین",
    events: "رویدادها",
  },
  did: {
    insured: "گفتی بیمه داری.",
    discarded: (cards) => `${cards} را سوزاندی.`,
    claimed: (goal) => `هدف ${goal} را برداشتی.`,
  },
} satisfies Words;
