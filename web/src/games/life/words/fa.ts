import { count, list, number } from "../../../words/grammar";
import type { Who } from "../types";
import type { Words } from ".";
import pages from "./fa-pages";
import tale from "./fa-tale";

/** A sentence in the past tense, whose verb takes «ی» for the reader. */
const past = (who: Who, rest: string) => (who ? `${who} ${rest}.` : `${rest}ی.`);
const person = (who: Who) => who ?? "تو";
const them = (people: readonly Who[]) => list(people.map(person));
const cards = (value: number) => (value === 1 ? "یک کارت" : count(value, "کارت"));
const aCard = (sign: string | null) => (sign ? `کارتی با نشان ${sign}` : "یک کارت دلخواه");
const newest = (sign: string | null) => (sign ? `آخرین کارت هر حریف با نشان ${sign}` : "آخرین کارت داستان هر حریف");
const taken = (sign: string | null, everyone: boolean) =>
  everyone ? newest(sign) : `${aCard(sign)} از داستان یک حریف`;

export default {
  comma: "، ",
  quoted: (title) => `«${title}»`,
  points: (points) => count(points, "امتیاز"),
  oneMoment: "یک لحظه صبر کن.",
  kinds: { family: "خانواده", career: "شغل", house: "خانه", adventure: "ماجراجویی", event: "رویداد" },
  signs: {
    heart: "قلب",
    pet: "حیوان",
    work: "کار",
    study: "دانش",
    home: "خانه",
    garden: "باغ",
    travel: "سفر",
    art: "هنر",
  },
  lifestyles: {
    family_first: "خانواده‌دوست",
    career_minded: "علاقه‌مند به کار",
    luxury_lover: "عاشق تجملات",
    thrill_seeker: "جویندهٔ هیجان",
  },
  locks: {
    needs_degree: "مدرک",
    needs_house: "خانه",
    cannot_afford: "هزینه",
    no_effect: "بی‌اثر",
    only_an_answer: "جواب",
  },
  effects: {
    discard: () => "بقیه هر کدام یک کارت از دستشان می‌سوزانند.",
    remove: (sign, everyone) => `${taken(sign, everyone)} می‌سوزد.`,
    steal: (sign, everyone) => `${taken(sign, everyone)} به داستان تو می‌آید.`,
    return: (sign, everyone) => `${taken(sign, everyone)} به دستش برمی‌گردد.`,
    recover: (sign) => `از کارت‌های سوخته ${sign ? aCard(sign) : "یکی را، جز رویدادها،"} برمی‌داری.`,
    draw: () => "سه کارت می‌کشی.",
    insurance: () => "رویدادی را که علیه تو بازی شده باطل می‌کند.",
  },
  about: {
    degree: "مدرک تحصیلی",
    improvement: "بازسازی خانه",
    signs: (signs) => `برای هدف‌ها نشان ${signs} دارد.`,
    opensCareers: "راه همهٔ شغل‌هایی را که مدرک می‌خواهند باز می‌کند.",
    salary: (salary) => `حقوقش ${number(salary)} است: هر نوبت می‌توانی ${cards(salary)} بکشی.`,
    cost: (cost) => (cost > 1 ? "هزینه‌اش دو کارت از دست توست و دو برابر امتیاز دارد." : "هزینه‌اش یک کارت از دست توست."),
    needs: { degree: "مدرک تحصیلی می‌خواهد.", house: "اول باید خانه داشته باشی." },
    lifestyle: (rates) => `سبک زندگی پنهان تو. امتیاز هر کارت داستانت به نوعش بستگی دارد: ${rates}.`,
    pile: "به‌جای بازی کردن کارت، می‌توانی تا اندازهٔ حقوقت کارت بکشی. مخزن که ته بکشد، بازی تمام است.",
  },
  table: {
    cards,
    pile: "مخزن",
    discards: "سوخته‌ها",
    allDiscards: "کارت‌های سوخته",
    left: (left) => `${cards(left)} در مخزن`,
    draw: (value) => (value === 1 ? "یکی بکش" : `${number(value)} تا بکش`),
    putBack: "بی‌خیال",
    blank: "یکی بود، یکی نبود…",
    noCards: "هنوز کارتی این‌جا نیست.",
    emptyHand: "دستت خالی است.",
    salary: (salary) => `حقوق ${number(salary)}`,
    storyOf: (name, titles) => `داستان زندگی ${name}${titles && `: ${titles}`}`,
    holds: (titles) => (titles ? `در دست: ${titles}` : "دست خالی"),
    means: (salary, held) => `حقوق ${number(salary)}، با ${cards(held)} در دست.`,
    known: (titles) => `همه دیدند که ${titles} به این دست رفت.`,
  },
  goal: {
    // A slash between Persian digits is read as a decimal point.
    outOf: "از",
    title: (title, points, icons) => `${title}، ${number(points)} امتیاز برای ${icons}`,
    icons: (value, sign) => `${number(value)} نشان ${sign}`,
    lacks: (who, icons) => `${person(who)} ${icons ? `${icons} کم` : "همه را"} ${who ? "دارد" : "داری"}.`,
    takenBy: (who) => `این هدف برای همیشه مال ${who ? `${who} است` : "توست"}.`,
    reached: (name) => `${name} رسید!`,
  },
  question: {
    against: (who, targets) => `${person(who)} علیه ${them(targets)}`,
    discard: "از هر دست یک کارت می‌سوزد.",
    remove: (titles) => `${titles} می‌سوزد.`,
    steal: (titles, to) => `${titles} به داستان ${person(to)} ${to ? "می‌رود" : "می‌آید"}.`,
    return: (titles) => `${titles} از داستان بیرون می‌رود.`,
    secondsLeft: (seconds) => `${number(seconds)} ثانیه برای جواب مانده`,
    insure: "بیمه دارم!",
    allow: "باشد، قبول",
  },
  status: {
    act: "نوبت توست: یک کارت بازی کن، یا از مخزن بکش.",
    onlyDraw: "نوبت توست: از مخزن کارت بکش.",
    pay: (left) => `${cards(left)} از دستت انتخاب کن تا خرج خانه شود.`,
    aim: "کدام کارت؟ از میان کارت‌های روشن انتخاب کن.",
    confirm: "دوباره روی کارت بزن تا بازی شود.",
    answer: "رویدادی علیه توست! بیمه رو می‌کنی؟",
    answered: "جوابت را دادی. میز تا آخر وقت صبر می‌کند.",
    answering: "کسی بیمه رو می‌کند؟",
    forfeit: "رویداد یک کارت از تو می‌گیرد: یکی را بسوزان.",
    discard: (left) => `فقط هفت کارت می‌ماند: ${cards(left)} بسوزان.`,
    claim: "به هدف رسیدی! رویش بزن تا مال تو شود.",
    turnOf: (name) => `نوبت ${name} است.`,
    forfeiting: (names) => `منتظر کارت سوختهٔ ${names} هستیم.`,
    claiming: (name) => `${name} به یک هدف رسیده!`,
    discarding: (name) => `${name} کارت‌های اضافه‌اش را می‌سوزاند.`,
  },
  log: {
    drew: (who, value) => past(who, `${cards(value)} کشید`),
    received: (who, titles) => past(who, `${titles} را گرفت`),
    added: (who, title, paid) => past(who, paid ? `${title} را با سوزاندن ${paid} خرید` : `${title} را بازی کرد`),
    announced: (who, title, targets) =>
      past(who, `${title} را ${targets.length > 0 ? `علیه ${them(targets)} ` : ""}بازی کرد`),
    cancelled: (who, title) => past(who, `با بیمه جلوی ${title} را گرفت`),
    lost: (who, title) => past(who, `${title} را از دست داد`),
    stolen: (from, to, title) => `${title} از داستان ${person(from)} به داستان ${person(to)} ${to ? "رفت" : "آمد"}.`,
    returned: (who, title) => `${title} به دست ${person(who)} برگشت.`,
    recovered: (who, title) => past(who, `${title} را از کارت‌های سوخته برداشت`),
    discarded: (who, titles) => past(who, `${titles} را سوزاند`),
    claimed: (who, title) => past(who, `به هدف ${title} رسید`),
    ended: {
      last_goal: "آخرین هدف هم برداشته شد و قصهٔ ما به سر رسید.",
      last_card: "مخزن ته کشید و قصهٔ ما به سر رسید.",
    },
  },
  refusals: {
    not_your_turn: "نوبت تو نیست.",
    play_or_draw: "یک کارت بازی کن، یا کارت بکش.",
    answer_first: "یک رویداد منتظر جواب است.",
    discard_first: "اول باید کارت سوزانده شود.",
    claim_first: "اول هدفت را بردار.",
    not_in_hand: "این کارت دست تو نیست.",
    needs_degree: "هنوز در داستانت مدرک تحصیلی نداری.",
    needs_house: "هنوز در داستانت خانه نداری.",
    cannot_afford: "برای هزینه‌اش کارت کافی نداری.",
    no_effect: "الان هیچ اثری ندارد.",
    only_an_answer: "نگهش دار برای وقتی که رویدادی علیه تو بازی شود.",
    wrong_payment: "درست به اندازهٔ هزینه‌اش از کارت‌های دیگرت بده.",
    wrong_target: "این رویداد به آن کارت کاری ندارد.",
    over_salary: "بیشتر از حقوقت نمی‌توانی بکشی.",
    too_few_left: "مخزن این‌قدر کارت ندارد.",
    no_such_goal: "این هدف وسط میز نیست.",
    goal_out_of_reach: "داستانت هنوز همهٔ نشان‌هایش را ندارد.",
    wrong_discard: "درست همان تعدادی را بسوزان که باید.",
    not_asked: "از تو چیزی نپرسیده‌اند.",
    already_answered: "جوابت را داده‌ای.",
    no_insurance: "بیمه نداری.",
  },
  tale,
  ...pages,
} satisfies Words;
