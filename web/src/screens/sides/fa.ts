import { count, list } from "../../words/grammar";
import type { Words } from "./words";

export default {
  dealEveryone: (tables) => `همه بازی کنیم، سر ${count(tables, "میز")}`,
  dealAgain: "جاها عوض، یک دست دیگر",
  oneTable: "فقط یک میز",
  leftOut: (names) =>
    `${list(names)} جا ${names.length > 1 ? "می‌مانند" : "می‌ماند"}؛ گوشیِ وصل ${names.length > 1 ? "ندارند" : "ندارد"}.`,
  yourTable: "میز تو",
  sitWith: (names) => `برو پیش ${list(names)} بنشین.`,
  stayPut: "همان‌جا که هستی بمان.",
  seated: "نشستم",
  allSeated: "همه نشستیم؛ شروع",
  waitsForAll: "بازی صبر می‌کند تا همهٔ هم‌میزی‌هایت بنشینند.",
  tables: "میزها",
  otherTables: "میزهای دیگر",
  youAreAt: (table) => `تو سر ${table} هستی.`,
  playing: "دارند بازی می‌کنند",
  paused: "مکث کرده‌اند",
  nobodyThere: "کسی سر میز نیست",
  givenUp: "نیمه‌کاره ماند",
  watch: "تماشا",
  watchTable: (table) => `تماشای ${table}`,
  result: "نتیجه",
  giveUp: "تمامش کن",
  backToOne: "همهٔ بازی‌ها را ول کنیم و برگردیم سر یک میز",
  stillPlaying: (tables) => `هنوز سر ${tables === 1 ? "یک میز" : count(tables, "میز")} بازی ادامه دارد.`,
  inNextDeal: "دست بعد تو هم هستی. تا آن موقع یک میز را تماشا کن و آخرش را حدس بزن.",
  pickOne: "یک میز را تماشا کن و آخرش را حدس بزن.",
} satisfies Words;
