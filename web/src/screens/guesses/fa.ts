import { count } from "../../words/grammar";
import type { Words } from "./words";

const points = (stake: number) => count(stake, "امتیاز");

export default {
  whoWillWin: "کی می‌بَرد؟",
  guess: "حدس بزن",
  change: "عوض کن",
  goOn: "ادامه",
  how: "تا آخر بازی کسی حدست را نمی‌بیند. هر چه زودتر حدس بزنی، امتیازش بیشتر است.",
  changing: "می‌توانی نظرت را عوض کنی، ولی حدسِ دیرتر شاید امتیاز کمتری داشته باشد.",
  yours: (name, stake) => `حدس تو: ${name} (اگر درست باشد، ${points(stake)})`,
  title: "حدس تماشاچی‌ها",
  said: (who, name) => `${who} گفته بود ${name}`,
  earned: (stake) => `درست! ${points(stake)}`,
  missed: "نشد",
} satisfies Words;
