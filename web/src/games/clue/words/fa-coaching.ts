import { count, list, number } from "../../../words/grammar";
import type english from "./en-coaching";

export default {
  coach: {
    title: "تا این‌جا چه فهمیده‌ایم؟",
    thinking: "مربی دارد فکر می‌کند…",
    nothingYet: "هنوز چیزی معلوم نیست. عدد هر کارت یعنی چقدر احتمال دارد توی پاکت باشد.",
    solved: (crime) => `فقط یک جواب مانده: ${crime}. اتهام بزن!`,
    counted: (deals) =>
      `با چیزهایی که می‌دانی، کارت‌ها ممکن است ${count(deals, "جور")} پخش شده باشند. همه را به یک اندازه محتمل گرفته‌ایم.`,
    crimeOdds: (odds) => `احتمال این‌که توی پاکت باشد: ${odds}.`,
    seatOdds: (name, odds) => `به احتمال ${odds} دست ${name} است.`,
    inCrime: (card, holds) => `${card} توی پاکت ${holds ? "است" : "نیست"}`,
    inHand: (card, holds, who) => `${card} دست ${who ?? "خودت"} ${holds ? "است" : "نیست"}`,
    since: (claim, grounds) => (grounds ? `${claim}، چون ${grounds}.` : `${claim}.`),
    because: {
      face_up: () => "روی میز رو شده",
      seen_crime: () => "خودت توی پاکت را دیده‌ای",
      shown: ({ questions }) => `در پرسش ${questions} نشانش داد`,
      passed: ({ questions }) => `در پرسش ${questions} گفت «ندارم»`,
      nobody_holds: () => "دست هیچ‌کس نمی‌تواند باشد",
      last_of_kind: () => "از این دسته کارت دیگری نمانده",
      only_one_left: ({ questions, cards }) => `در پرسش ${questions} کارتی نشان داد و ${list(cards)} را ندارد`,
      kind_solved: ({ cards }) => `${list(cards)} توی پاکت است`,
      only_place: () => "نه توی پاکت است و نه دست کس دیگری",
      hand_full: ({ cards }) => `جز ${list(cards)} کارتی ندارد`,
      hand_needs: ({ cards }) => `بدون ${list(cards)} کارت کم می‌آورد`,
      hand_spoken_for: ({ questions, cards }) =>
        `جز ${list([...cards, `همان که در پرسش ${questions} نشان داد`])} کارتی ندارد`,
      no_other_deal: () => "وگرنه جواب‌ها با هم جور درنمی‌آید",
    },
  },
  review: {
    title: "هر کس از کِی می‌توانست بداند؟",
    about: "هر ستون نشان می‌دهد بعد از هر پرسش، بهترین حدسِ آن بازیکن چقدر شانس داشت. ستون اول مال شروع بازی است.",
    knew: (name, questions) => `${name} از پرسش ${number(questions)} می‌توانست بداند.`,
    neverKnew: (name, best) => `${name} تا آخر نمی‌توانست مطمئن باشد؛ شانسش به ${best} رسید.`,
    chart: (odds) => `شانس در شروع بازی و بعد از هر پرسش: ${odds}`,
    moments: "روی هر لحظه بزن تا ببینی‌اش",
    points: {
      leap: ({ name, question, before, after }) =>
        `پرسش ${number(question)} شانس ${name} را از ${before} به ${after} رساند.`,
      could_know: ({ name, question }) => `بعد از پرسش ${number(question)} برای ${name} فقط یک جواب مانده بود.`,
      missed: ({ name }) => `${name} می‌توانست اتهام بزند و ببرد، ولی نزد.`,
      lucky_guess: ({ name, after }) => `${name} با شانس ${after} دل به دریا زد و درست گفت.`,
      wrong_guess: ({ name, before, after }) =>
        `${name} با شانس ${after} اتهام زد و اشتباه کرد.${before === after ? "" : ` بهترین حدس ${before} شانس داشت.`}`,
    },
  },
  guide: {
    envelope: "مجرم، سلاح و مکان توی پاکت‌اند: سه کارتی که دست هیچ‌کس نیست.",
    ask: "شمعدان و چاقو را انتخاب کن و «بپرس» را بزن.",
    answering: (left) => `اول ${left} جواب می‌دهد که سمت چپت نشسته.`,
    weapon: (left) => `چاقو دست ${left} است و طناب دست خودت. پس سلاح، شمعدان است!`,
    show: (asker, held) => `حالا ${asker} می‌پرسد: از پایین صفحه ${list(held, "or")} را نشانش بده.`,
    room: (right) => `${right} یا آشپزخانه را نشان داد یا ناهارخوری را. آشپزخانه که دست توست؛ پس فقط سرسرا می‌ماند!`,
    bluff: "حالا بلوف بزن: اسکارلت و پلام را بپرس.",
    suspect: "ضربدرها را ببین: پلام دست هیچ‌کس نیست. پس کار خودش است!",
    otherQuestion: "این را هم می‌شد پرسید. نوبت بعد، حرف مرا گوش کن.",
    goOn: "چیزی نمانده.",
    putBack: (card) => `فعلاً با ${card} کاری نداریم. دوباره رویش بزن تا برگردد سر جایش.`,
    tooEarly: "هنوز زود است! اگر اشتباه اتهام بزنی می‌سوزی؛ اول مطمئن شو.",
    announce: "هر سه را پیدا کردی! (در بازی واقعی با مداد علامتشان بزن.) حالا دو بار «اتهام بزن» را بزن.",
    othersMayJoin: "بقیه هم اگر بخواهند می‌توانند اتهام بزنند.",
    othersStayOut: "بقیه هم می‌توانستند اتهام بزنند، ولی نزدند.",
    whisper: "دل به دریا زدی! همین یک بار جواب را درِ گوشت می‌گویم.",
    wouldBeOut: "مواظب باش! در بازی واقعی با این اتهام می‌سوختی.",
    name: "پلام، شمعدان و سرسرا را انتخاب کن و دو بار «اتهامم همین است» را بزن.",
  },
} satisfies typeof english;
