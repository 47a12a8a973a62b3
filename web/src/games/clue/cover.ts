import first from "picture:candle";
import third from "picture:magnifying-glass-tilted-left";
import second from "picture:old-key";
import type { Cover } from "../contract";

export default {
  id: "clue",
  words: {
    fa: { name: "سرنخ", pitch: "چه کسی، با چه، کجا؟ راز را پیدا کن.", helper: "دستیار سرنخ", daily: "معمای امروز" },
    en: {
      name: "Sarnakh",
      pitch: "Who, with what, and where? Ask, and solve the crime.",
      helper: "Sarnakh helper",
      daily: "Case of the day",
    },
  },
  pictures: [first, second, third],
  mood: "lapis",
  seats: { fewest: 2, most: 6, usual: 3 },
  load: () => import("./index"),
  loadHelper: () => import("./helper"),
  loadDaily: () => import("./daily"),
} satisfies Cover;
