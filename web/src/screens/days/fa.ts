import { count, list } from "../../words/grammar";
import type { Words } from "./words";

export default {
  length: {
    title: "برای هر نوبت چقدر صبر کنیم؟",
    names: { one_day: "یک روز", three_days: "سه روز", for_ever: "هر چقدر شد" },
    late: "اگر کسی دیرتر بیاید، ربات فقط همان یک نوبت را به جایش بازی می‌کند.",
    neverLate: "ربات به جای کسی بازی نمی‌کند، مگر خودتان بخواهید.",
  },
  lobby: {
    one_day: "این بازی چندروزه است: برای هر نوبت یک روز وقت داری.",
    three_days: "این بازی چندروزه است: برای هر نوبت سه روز وقت داری.",
    for_ever: "این بازی چندروزه است: هر وقت رسیدی نوبتت را بازی کن.",
  },
  today: "امروز",
  tomorrow: "فردا",
  until: (day, time) => `تا ${day} ساعت ${time}`,
  onDay: (weekday) => weekday,
  noDeadline: "هر چقدر طول بکشد",
  waitingFor: (names, until) => `منتظر ${list(names)} هستیم، ${until}.`,
  turnOf: (names) => `نوبت ${list(names)}`,
  yourTurn: "نوبت توست",
  yourTurnAt: (games) => `نوبت توست: ${list(games)}`,
  youHave: (until) => `${until} وقت داری.`,
  noHurry: "عجله نکن؛ میز منتظرت می‌ماند.",
  mayLeave: "اگر بروی، میز منتظرت می‌ماند.",
  orders: {
    button: "وقتی نیستم",
    title: "وقتی نیستی چه کنیم؟",
    of: (name) => `وقتی ${name} نیست چه کنیم؟`,
    intro: "نوبتت برای خودت می‌ماند. فقط کارهای کوچک را همان‌طور که سفارش کنی انجام می‌دهیم. کسی سفارشت را نمی‌بیند.",
    done: "همین خوب است",
  },
  since: {
    title: "وقتی نبودی چه گذشت",
    missed: (turns) => `وقتت تمام شد و ربات ${count(turns, "نوبت")} به جایت بازی کرد.`,
    byOrders: "به سفارش خودت",
    goOn: "برویم سر میز",
    toMyTurn: "نوبتم را بازی کنم",
  },
  nudge: {
    button: (name) => `${name} را خبر کن`,
    one: "خبرش کن",
    all: "خبرشان کن",
    title: "یادآوری",
    text: (names, game, until) =>
      names.length > 1
        ? `${list(names)}، توی «${game}» نوبت شماست! ${until ? `${until} (به وقت من) ` : ""}منتظرتان هستیم.`
        : `${list(names)} جان، توی «${game}» نوبت توست! ${until ? `${until} (به وقت من) ` : ""}منتظرت هستیم.`,
    atMyPhone: "میز روی گوشی من است؛ یک سر بیا پیشم.",
    copied: "کپی شد. توی هر پیام‌رسانی که خواستی بچسبان و بفرست.",
    copyByHand: "انگشتت را روی پیام نگه دار و کپی کن، بعد توی هر پیام‌رسانی که خواستی بفرست.",
  },
} satisfies Words;
