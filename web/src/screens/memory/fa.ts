import { count, list, number } from "../../words/grammar";
import type { Words } from "./words";

const games = (played: number) => count(played, "بازی");
// A Persian zero is a dot, which alone looks like a bullet.
const wins = (won: number) => (won > 0 ? count(won, "بُرد") : "بدون بُرد");

export default {
  seasons: ["بهار", "تابستان", "پاییز", "زمستان"],
  allTime: "از اول تا امروز",
  season: "فصل",
  earlier: "فصل قبل",
  later: "فصل بعد",
  game: "بازی",
  allGames: "همه",
  hasLeft: "عضو سابق",
  someone: "یک نفر",
  empty: {
    title: "دفتر خاطره‌ها هنوز سفید است",
    text: "یک دست با هم بازی کنید. برنده می‌رود روی سکو، و از آن به بعد همهٔ بازی‌هایتان همین‌جا می‌ماند.",
  },
  standings: {
    title: "سکوی قهرمانی",
    place: (place) => `رتبهٔ ${number(place)}`,
    tally: (won, played) => (won > 0 ? `${wins(won)} از ${games(played)}` : `${games(played)}، هنوز نبرده`),
    wins,
    rating: (rating) => `مهارت ${number(rating)}`,
    explained:
      "مهارتِ هر کس از ۱۰۰ شروع می‌شود؛ از فامیل که جلو بزنی بالا می‌رود (هر چه حریف قوی‌تر، بیشتر) و عقب که بمانی پایین می‌آید.",
    tapAFace: "روی هر چهره بزن تا ببینی کی از کی می‌بَرد.",
    nobody: "هنوز کسی روی این سکو نرفته. اولی کیست؟",
    everyone: (people) => `دیدن هر ${count(people, "نفر")}`,
    guessers: "خوش‌حدس‌ترین تماشاچی‌ها",
    guessPoints: (points) => count(points, "امتیاز"),
  },
  rivals: {
    title: "کی از کی می‌بَرد؟",
    unrated: "مهارت از اولین بازی با فامیل حساب می‌شود.",
    lastGame: (change) => `با بازی آخر ${number(Math.abs(change))} تا ${change > 0 ? "بالا رفت" : "پایین آمد"}`,
    guessed: (points) => `${count(points, "امتیاز")} از حدس زدن موقع تماشا`,
    leads: (name, played) => `بعد از ${games(played)}، ${name} جلوتر است`,
    level: (played) => `بعد از ${games(played)}، مساوی‌اند`,
    counted: "هر عدد یعنی چند بار از آن یکی جلو زده است.",
    none: "هنوز هیچ بازی‌اش با فامیل این‌جا حساب نشده است.",
    lives: (name) => `${name} در آلبوم`,
  },
  records: {
    title: "رکوردها",
    streak: "شکست‌ناپذیر",
    inARow: (won) => `${wins(won)} پشت سر هم`,
  },
  album: {
    title: "آلبوم زندگی‌ها",
    count: (lives) => `${count(lives, "زندگی")}؛ ورق بزن`,
    empty: "هر زندگی‌ای که در بازی بسازید، این‌جا یک برگ دارد.",
    everyone: "همه",
    whose: "زندگی‌های چه کسی",
    more: "زندگی‌های قدیمی‌تر",
    won: "برنده",
    stoodIn: "بیشترش را ربات بازی کرد",
    previous: "تازه‌تر",
    next: "قدیمی‌تر",
    review: "مرور بازی",
  },
  games: {
    title: (played) => `بازی‌های ما (${number(played)})`,
    won: (names) => `${list(names)} ${names.length > 1 ? "بردند" : "برد"}`,
    noWinner: "کسی نبرد",
    givenUp: "نیمه‌کاره ماند",
    lostBy: (names) => `برای ${list(names)} باخت حساب شد.`,
    stoodIn: (names) => `بیشترش را ربات به جای ${list(names)} بازی کرد.`,
    none: "این‌جا هنوز بازی‌ای نیست.",
    more: "بازی‌های قدیمی‌تر",
  },
} satisfies Words;
