import { count, list, number } from "../../../words/grammar";
import type { Words } from "./words";

const neither = (names: readonly string[]) => names.map((name) => `نه ${name}`).join("، ");
const KINDS = { suspect: "مظنون‌ها", weapon: "سلاح‌ها", room: "مکان‌ها" };

export default {
  levels: ["خیلی آسان", "آسان", "نسبتاً آسان", "متوسط", "کمی سخت", "سخت", "سخت‌ترینِ هفته"],
  making: "داریم پرونده را می‌آوریم…",
  troubles: {
    unreachable: "پرونده نرسید. ببین به شبکه وصلی یا نه.",
    too_old: "این مرورگر برای معمای امروز قدیمی است؛ کروم ۹۵، سافاری ۱۶٫۴ یا فایرفاکس ۱۱۴ لازم است.",
  },
  noSuchDay: "چنین تاریخی نداریم.",
  notYet: "این روز هنوز نرسیده.",
  todays: "معمای امروز",
  yesterdays: "پروندهٔ دیروزت هنوز باز است",
  streak: (days) => (days > 1 ? `${count(days, "روز")} پشت سر هم` : "روز اول"),
  stars: (stars, most) => `${count(stars, "ستاره")} از ${number(most)}`,
  begin: "پرونده را باز کن",
  hand: "کارت‌های تو",
  faceUp: "کارت رو",
  late: "روزش گذشته، پس جزو روزهای پشت سر هم حساب نمی‌شود.",
  how: {
    title: "چطور بازی کنم؟",
    lines: [
      "یک مظنون، یک سلاح و یک مکان توی پاکت است. بقیهٔ کارت‌ها پخش شده و همه پرسش‌هایشان را کرده‌اند.",
      "«ندارم» یعنی هیچ‌کدام از آن دو کارت را ندارد. کارتِ پشت‌ورو یعنی یکی از آن دو را نشان داده، ولی تو ندیده‌ای کدام را.",
      "معما فقط یک جواب دارد و حدس نمی‌خواهد. یک بار بیشتر هم نمی‌توانی اتهام بزنی: اگر اشتباه کنی، مجرم در می‌رود و شمارش روزهایت صفر می‌شود.",
      "بی راهنمایی سه ستاره می‌گیری، با یکی دو راهنمایی دو ستاره، و با بیشتر یک ستاره.",
    ],
    short: "بقیه پرسیده‌اند؛ تو بخوان و مجرم را پیدا کن. حدس نزن، چون فقط یک بار می‌توانی اتهام بزنی.",
  },
  transcript: {
    title: "پرسش‌ها",
    count: (questions) => count(questions, "پرسش"),
    more: "بقیه‌اش پایین است",
    you: "تو",
    cards: (cards) => count(cards, "کارت"),
    asks: "پرسید",
    passes: "ندارم",
    showsUnseen: "یکی از این دو را نشان داد",
    shows: (card) => `${card} را نشان داد`,
  },
  desk: {
    read: "هر کارت دست کیست؟ رویش بزن و علامت بگذار.",
    hint: "راهنمایی",
    accuse: "اتهام بزن",
    back: "هنوز نه",
    pick: "یک مظنون، یک سلاح و یک مکان انتخاب کن.",
    picked: (crime) => `${crime}؟ راه برگشت ندارد.`,
    seen: "این کارت را خودت دیده‌ای، پس توی پاکت نیست.",
    ready: "هر سه را پیدا کرده‌ای. اتهام بزن!",
    wrongGuess: (name, card) => `علامتی که زیر ${card} برای ${name} گذاشته بودی از جواب‌ها درنمی‌آید. پاکش کردم.`,
    wrongStanding: (card) => `علامتی که روی ${card} گذاشته بودی از جواب‌ها درنمی‌آید. پاکش کردم.`,
  },
  grounds: {
    held: (who, cards) => `${list(cards)} دست ${who ?? "خودت"} است`,
    faceUp: (cards) => `${list(cards)} روی میز رو شده`,
    inCrime: (cards) => `${list(cards)} توی پاکت است`,
    passed: (_, cards, question) => `خودش در پرسش ${number(question)} گفت ${list(cards)} را ندارد`,
    question: (question) => `پرسش ${number(question)}`,
    noRoom: "دیگر جا ندارد",
    lacks: (_, cards) => `می‌دانیم ${list(cards)} را ندارد`,
  },
  steps: {
    nobodyHolds: (card, others) => `${card} را نه تو داری، ${neither(others)}. پس توی پاکت است.`,
    lastOfKind: (card, kind, grounds) => `${grounds.join("؛ ")}. پس از ${KINDS[kind]} فقط ${card} می‌ماند.`,
    onlyOneLeft: (name, card, { question, cards: [one, other] }, ground) =>
      `کارتی که ${name} در پرسش ${number(question)} نشان داد یا ${one} بود یا ${other}. ولی ${ground}. پس ${card} دست ${name} است.`,
    onlyPlace: (name, card, solved, others) =>
      `${solved} توی پاکت است، پس ${card} باید دست کسی باشد. آن را نه تو داری، ${neither(others)}. پس دست ${name} است.`,
    handFull: (name, size, held, shows, lacked) => {
      const unseen = shows.map(
        ({ cards, question }) => `همانی که در پرسش ${number(question)} نشان داد (${list(cards, "or")})`,
      );
      return `${name} فقط ${count(size, "کارت")} دارد: ${list([...held, ...unseen])}. پس دیگر جایی برای ${list(lacked)} ندارد.`;
    },
  },
  verdict: {
    solved: "معما را حل کردی!",
    failed: "مجرم در رفت",
    named: (crime) => `تو گفتی: ${crime}.`,
    hints: (hints) => (hints ? `با ${count(hints, "راهنمایی")}` : "بی راهنمایی"),
    tomorrow: "فردا یک معمای تازه داریم.",
    reasoning: (steps) => `راه‌حل، در ${count(steps, "قدم")}`,
    hands: "کارت‌ها دست کی بود؟",
  },
  sharing: {
    share: "برای بقیه بفرست",
    title: "نتیجهٔ تو",
    note: "خیالت راحت، جواب را لو نمی‌دهد.",
    copy: "کپی کن",
    copied: "کپی شد. حالا برای هر کس خواستی بفرست.",
    copyByHand: "انگشتت را روی نوشته نگه دار و کپی‌اش کن.",
    heading: (day) => `معمای سرنخ، ${day}`,
    solved: (hints, stars) => `${hints} حلش کردم: ${stars}!`,
  },
  calendar: {
    title: "روزهای قبل",
    earlier: "ماه قبل",
    later: "ماه بعد",
    begun: "نیمه‌کاره",
    note: "معماها از شنبه تا جمعه سخت‌تر می‌شوند. فقط معمایی جزو روزهای پشت سر هم حساب می‌شود که همان روز بازش کرده باشی.",
  },
} satisfies Words;
