import second from "picture:mosquito";
import first from "picture:spider";
import type { Cover } from "../contract";
import third from "./art/moth.svg";

export default {
  id: "moth",
  words: {
    fa: { name: "شب‌پره", pitch: "کارت‌هایت را رد کن. تقلب آزاد است!" },
    en: { name: "Shabpareh", pitch: "Shed your cards. Cheating is allowed!" },
  },
  pictures: [first, second, third],
  mood: "aubergine",
  seats: { fewest: 3, most: 5, usual: 4 },
  load: () => import("./index"),
} satisfies Cover;
