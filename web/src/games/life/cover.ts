import first from "picture:graduation-cap";
import third from "picture:house-with-garden";
import second from "picture:snow-capped-mountain";
import type { Cover } from "../contract";

export default {
  id: "life",
  words: {
    fa: { name: "زندگی", pitch: "کار، خانه، سفر: داستانت را بساز." },
    en: { name: "Zendegi", pitch: "Work, home, travel, family: build your life story." },
  },
  pictures: [first, second, third],
  mood: "turquoise",
  seats: { fewest: 2, most: 4, usual: 3 },
  load: () => import("./index"),
} satisfies Cover;
