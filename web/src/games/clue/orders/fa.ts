import type { Words } from "./words";

export default {
  show: {
    title: "اگر هر دو کارت را داشتی، کدام را نشان بدهیم؟",
    shownBefore: "همان که قبلاً نشان داده‌ام",
    suspect: "مظنون",
    weapon: "سلاح",
    room: "مکان",
  },
  join: {
    title: "اگر کسی اتهام زد، تو هم می‌زنی؟",
    note: "اگر بزنی، میز صبر می‌کند تا خودت بیایی و سه کارت را بگویی.",
    whenSure: "فقط اگر جواب را بدانم",
    always: "همیشه",
    never: "هیچ‌وقت",
  },
  did: {
    showed: (card) => `${card} را نشان دادی.`,
    joined: "گفتی تو هم اتهام می‌زنی.",
    declined: "گفتی اتهام نمی‌زنی.",
  },
} satisfies Words;
