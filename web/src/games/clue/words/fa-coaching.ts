import { count, list, number } from "../../../words/grammar";
import type english from "./en-coaching";

export default {
  coach: {
    title: "نتیجه‌های قطعی",
    thinking: "مربی دارد فکر می‌کند…",
    nothingYet: "هنوز نتیجه‌ای قطعی نیست. عدد روی هر کارت، احتمال بودنش در راز است.",
    solved: (crime) => `فقط یک جواب مانده: ${crime}. اتهام بزن!`,
    counted: (deals) => `${count(deals, "جور")} پخش کارت با دانسته‌هایت می‌خواند و همه هم‌وزن شمرده شده‌اند.`,
    crimeOdds: (odds) => `احتمال بودنش در راز: ${odds}.`,
    seatOdds: (name, odds) => `به احتمال ${odds} دست ${name} است.`,
    inCrime: (card, holds) => `${card} در راز ${holds ? "است" : "نیست"}`,
    inHand: (card, holds, who) => `${card} دست ${who ?? "خودت"} ${holds ? "است" : "نیست"}`,
    since: (claim, grounds) => (grounds ? `${claim}، چون ${grounds}.` : `${claim}.`),
    because: {
      face_up: () => "روی میز رو شده",
      seen_crime: () => "خودت راز را دیده‌ای",
      shown: ({ questions }) => `در پرسش ${questions} نشانش داد`,
      passed: ({ questions }) => `در پرسش ${questions} گفت «ندارم»`,
      nobody_holds: () => "دست هیچ‌کس نمی‌تواند باشد",
      last_of_kind: () => "همهٔ کارت‌های هم‌نوعش رد شده‌اند",
      only_one_left: ({ questions, cards }) => `در پرسش ${questions} کارتی نشان داد و ${list(cards)} را ندارد`,
      kind_solved: ({ cards }) => `${list(cards)} در راز است`,
      only_place: () => "نه در راز است و نه دست کس دیگری",
      hand_full: ({ cards }) => `دستش با ${list(cards)} پر است`,
      hand_needs: ({ cards }) => `دستش فقط با ${list(cards)} پر می‌شود`,
      hand_spoken_for: ({ questions, cards }) =>
        `دستش با ${list([...cards, `آنچه در پرسش ${questions} نشان داد`])} پر است`,
      no_other_deal: () => "هیچ حالت دیگری با همهٔ جواب‌ها جور درنمی‌آید",
    },
  },
  review: {
    title: "هر کس از کِی می‌توانست بداند؟",
    about: "هر ستون، احتمال درستیِ بهترین حدس بازیکن است؛ پس از پخش کارت‌ها و پس از هر پرسش.",
    knew: (name, questions) => `${name} از پرسش ${number(questions)} می‌توانست بداند.`,
    neverKnew: (name, best) => `${name} به‌موقع به یقین نرسید؛ تا ${best} پیش رفت.`,
    chart: (odds) => `احتمال پس از پخش کارت‌ها و پس از هر پرسش: ${odds}`,
    moments: "روی هر لحظه بزن تا ببینی‌اش",
    points: {
      leap: ({ name, question, before, after }) =>
        `پرسش ${number(question)} شانس ${name} را از ${before} به ${after} رساند.`,
      could_know: ({ name, question }) => `پس از پرسش ${number(question)} فقط یک جواب با دانسته‌های ${name} می‌خواند.`,
      missed: ({ name }) => `${name} می‌توانست اتهام بزند و ببرد، ولی نوبتش را از دست داد.`,
      lucky_guess: ({ name, after }) => `${name} با شانس ${after} دل به دریا زد و درست گفت.`,
      wrong_guess: ({ name, before, after }) =>
        `${name} با شانس ${after} اتهام زد و اشتباه کرد.${before === after ? "" : ` بهترین حدس ${before} شانس داشت.`}`,
    },
  },
  guide: {
    ask: "یک مظنون، یک سلاح و یک مکان در پاکت است؛ همان سه کارتی که دست هیچ‌کس نیست. شمعدان و چاقو را انتخاب کن و «بپرس» را بزن.",
    answering: (left) => `اول نفر سمت چپت، ${left}، جواب می‌دهد.`,
    weapon: (left) => `${left} چاقو را نشانت داد. طناب هم که دست خودت است. پس سلاح، شمعدان است!`,
    choose: (right) =>
      `از سلاح‌ها فقط شمعدان ماند؛ همان است! حالا ${right} دو کارت پرسیده که هر دو دست توست. یکی را از پایین صفحه نشانش بده.`,
    bluff: (right) =>
      `${right} آشپزخانه یا ناهارخوری را نشان داد. آشپزخانه دست توست، پس فقط سرسرا می‌ماند! حالا بلوف بزن: اسکارلت و پلام را بپرس.`,
    suspect: "همه گفتند «ندارم» و پلام دست تو هم نیست. پس مجرم خود اوست!",
    show: (left) => `پلام دست هیچ‌کس نیست، پس کار اوست! ولی اول جواب ${left} را بده: آشپزخانه را نشانش بده.`,
    pencil: "پرونده هر «ندارم» را با ضربدر می‌نویسد. خودت هم می‌توانی مداد را برداری و کارت‌ها را علامت بزنی.",
    announce: "هر سه را می‌دانی! دو بار «اتهام بزن» را بزن. یادت باشد با اتهام نادرست می‌سوزی.",
    othersMayJoin: "بقیه هم می‌توانند همراهت اتهام بزنند. اگر درست بگویی، تو جلوتری.",
    name: "پلام، شمعدان و سرسرا را انتخاب کن. بعد دو بار «اتهامم همین است» را بزن.",
    onYourOwn: "راه خودت را رفتی، چه خوب! کارت‌های خط‌نخورده را بپرس. وقتی از هر نوع یکی ماند، اتهام بزن.",
  },
} satisfies typeof english;
