import { count, list, number } from "../../../words/grammar";
import type { Who } from "../types";
import type { Words } from "./words";

const cannot = (who: Who, done: string) => (who ? `${who} نمی‌تواند ${done} باشد.` : `تو نمی‌توانی ${done} باشی.`);

export default {
  me: "من",
  player: (seat) => `نفر ${number(seat)}`,
  undo: "یک قدم به عقب",
  undone: {
    question: (question) => `پرسش ${number(question)} را پس گرفتی.`,
    removal: "پرسشی که پاک کرده بودی برگشت.",
    mark: "آخرین علامتت را پس گرفتی.",
    newGame: "بازی قبلی برگشت.",
  },
  table: {
    about: "با کارت واقعی بازی می‌کنی؟ کارت‌هایت و هر پرسش را وارد کن تا پرونده‌ات پر شود و احتمال‌ها را ببینی.",
    deck: "کدام بازی؟",
    decks: { basic: "ساده", advanced: "پیشرفته", grand: "بزرگ", board: "تخته‌ای" },
    deckNote: (cards, asked) => `${count(cards, "کارت")} دارد و هر پرسش دربارهٔ ${count(asked, "کارت")} است.`,
    seats: "چند نفرید؟",
    people: "بازیکن‌ها به‌ترتیب نوبت، با تعداد کارتشان",
    name: (called) => `اسم ${called}`,
    portrait: (called) => `چهرهٔ دیگر برای ${called}`,
    cards: (called) => `تعداد کارت‌های ${called}`,
    fewer: (called) => `یک کارت کمتر برای ${called}`,
    more: (called) => `یک کارت بیشتر برای ${called}`,
    leftOver: (cards) =>
      cards > 0
        ? `${count(cards, "کارت")} رو می‌ماند. اگر همه را پخش کرده‌اید، به دست‌ها اضافه کن.`
        : "همهٔ کارت‌ها پخش شده‌اند.",
    noneFaceUp: "همهٔ کارت‌ها پخش شده‌اند؛ پس کارت‌های روشده‌ای که وارد کرده بودی پاک می‌شوند.",
    tooMany: (cards) => `${count(cards, "کارت")} زیادی پخش کرده‌ای. از دست‌ها کم کن.`,
    sameName: (name) => `اسم دو نفر ${name} است. یکی را عوض کن.`,
    next: "برویم سراغ کارت‌های من",
  },
  correction: {
    about: "پرسش‌ها و علامت‌های هر کس سر جایش می‌ماند. «ندارم»ها از روی همین ترتیب دوباره حساب می‌شود.",
    earlier: (name) => `${name} یکی بالاتر`,
    later: (name) => `${name} یکی پایین‌تر`,
    remove: (name) => `حذف ${name}`,
    loses: (name, questions, many) =>
      `${many === 1 ? "پرسش" : "پرسش‌های"} ${questions} را ${name} پرسیده یا جواب داده و با او پاک ${many === 1 ? "می‌شود" : "می‌شوند"}. ` +
      "با «یک قدم به عقب» همه برمی‌گردد.",
    add: "یک نفر دیگر",
    done: "درست شد",
  },
  cards: {
    hand: (picked, wanted) => `کارت‌های دستت را انتخاب کن: ${number(picked)} از ${number(wanted)}`,
    faceUp: (picked, wanted) => `کارت‌های روشده را انتخاب کن: ${number(picked)} از ${number(wanted)}`,
    held: "این یکی دست خودت است.",
    next: "همین‌ها بود",
  },
  entry: {
    cards: (question, who, cards) =>
      `پرسش ${number(question)}: ${who ? `${who} می‌پرسد` : "تو می‌پرسی"}. ${count(cards, "کارت")} انتخاب کن.`,
    answerer: (asker) => `چه کسی به ${asker ?? "تو"} کارت نشان داد؟`,
    shown: (who) => (who ? `${who} کدام را نشان داد؟` : "کدام را نشان دادی؟"),
    nobody: "هیچ‌کس",
    forgotten: "یادم نیست",
  },
  play: {
    entries: "پرسش‌ها تا این‌جا",
    none: "هنوز کسی چیزی نپرسیده. فقط بگو چه کسی کارت نشان داد؛ برای نفرهای قبل از او خودمان «ندارم» می‌نویسیم.",
    remove: (question) => `پاک کردن پرسش ${number(question)}`,
    changeHand: "اصلاح کارت‌های من",
    changePlayers: "اصلاح بازیکن‌ها",
    newGame: "بازی تازه",
    noOdds: "به سرور وصل نیستیم و فعلاً نمی‌شود احتمال‌ها را حساب کرد. ادامه بده؛ نوشته‌هایت می‌ماند.",
    tooMuch: "یادداشت‌ها آن‌قدر زیاد شده که نمی‌شود حسابشان کرد. چند پرسش را پاک کن.",
  },
  impossible: {
    ofHand: "این کارت‌ها جور درنمی‌آید.",
    ofQuestion: (question) => `پرسش ${number(question)} جور درنمی‌آید.`,
    why: {
      whole_kind: (_who, cards) => `یکی از ${list(cards)} باید توی پاکت باشد.`,
      passed_but_holds: (who, cards) => cannot(who, `برای ${list(cards)} «ندارم» گفته`),
      cannot_hold_shown: (who, cards) => cannot(who, `${list(cards)} را نشان داده`),
      holds_none: (who, cards) => cannot(who, `${list(cards, "or")} را نشان داده`),
      no_deal: () => "این جواب با جواب‌های قبلی جور درنمی‌آید.",
    },
  },
} satisfies Words;
