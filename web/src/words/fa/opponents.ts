import type english from "../en/opponents";
import { count } from "../grammar";

export default {
  opponents: {
    these: (bots, level) => `${count(bots, "ربات")} ${level}`,
    howMany: "چند تا ربات",
    offer: (wins, level) => `${count(wins, "بار")} بردی! ربات‌های ${level} را امتحان می‌کنی؟`,
    accept: "آره، بُر بزن",
    decline: "فعلاً نه",
  },
  calm: { title: "میز بی‌عجله", note: "ربات‌ها آرام‌تر بازی می‌کنند، نوبت مهلت ندارد و تندیِ دست مهم نیست." },
} satisfies typeof english;
