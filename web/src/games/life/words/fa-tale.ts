import { list } from "../../../words/grammar";
import type { Setback } from "../types";
import type { Words } from ".";
import { oneOf, sentences } from "./phrases";

/** One thing after another. */
function inTurn([first, second, third]: readonly string[], later: string): string {
  if (third) return `اول ${first}، بعد ${second} و سرانجام ${third}`;
  return second ? `اول ${first} و ${later} ${second}` : `${first}`;
}

/** Deeds after a remark that they bear out. */
function led(remark: string, deeds: readonly string[]): string {
  const lead = remark && remark + (deeds.length > 1 ? ": " : " و ");
  return deeds.length > 0 ? `${lead}${list(deeds)}.` : "";
}

function setback({ lost, twist, overcome }: Setback, index: number, wording: number): string {
  const once = ["یک بار", "یک بار هم", "چند سال بعد"][index];
  if (lost) return `${index === 0 ? "زمانی" : once} ${lost}، اما ${twist}.`;
  return `${once} ${twist}${overcome ? oneOf(wording + index, "، ولی کوتاه نیامد", "، ولی از نو شروع کرد") : ""}.`;
}

export default {
  opening: {
    family_first: (name, wording) =>
      oneOf(wording, `${name} جانش برای خانواده درمی‌رفت.`, `برای ${name} هیچ‌چیز جای خانواده را نمی‌گرفت.`),
    career_minded: (name, wording) =>
      oneOf(wording, `${name} از همان اول سرش برای کار درد می‌کرد.`, `${name} طاقت یک روز بیکاری را نداشت.`),
    luxury_lover: (name, wording) =>
      oneOf(wording, `${name} همیشه خواب خانه‌ای باشکوه را می‌دید.`, `${name} از بچگی چیزهای اعیانی دوست داشت.`),
    thrill_seeker: (name, wording) =>
      oneOf(wording, `${name} هیچ‌وقت یک جا بند نمی‌شد.`, `${name} سرش برای ماجرا درد می‌کرد.`),
  },
  family: ({ loved, pets }, wording) =>
    sentences(
      led(oneOf(wording, "دور و برش خالی نماند", "از خانواده غافل نشد", "روزهای شیرین کم نداشت"), loved),
      led(oneOf(wording ?? 0, "دلش برای حیوان‌ها می‌رفت", "با حیوان‌ها هم میانهٔ خوبی داشت"), pets),
    ),
  career: ({ degrees, jobs }, wording) =>
    sentences(
      degrees.length > 0 && `${oneOf(wording ?? 0, "جوان که بود،", "با هر زحمتی بود،")} ${list(degrees)}.`,
      jobs.length === 1 &&
        `${degrees.length > 0 ? "بعد " : ""}${oneOf(wording ?? 0, "آستین بالا زد", "دل به کار داد")} و`,
      jobs.length > 1 && oneOf(wording, "نانش را از چند راه درآورد:", "سر یک کار نماند:"),
      jobs.length > 0 && `${inTurn(jobs, "چند سال بعد")}.`,
    ),
  house: ({ homes, comforts }, wording) =>
    sentences(
      homes.length > 0 && oneOf(wording, "کم‌کم که سروسامان گرفت،", "دستش که به دهنش رسید،", "پول‌هایش را که جمع کرد،"),
      homes.length > 0 && `${inTurn(homes, "بعدها")}.`,
      comforts.length > 0 && `${homes.length > 0 ? "بعد" : "به سر و وضع خانه هم رسید:"} ${list(comforts)}.`,
    ),
  adventure: ({ journeys }, wording) =>
    led(oneOf(wording, "اهل گشت‌وگذار هم بود", "خانه‌نشین نماند", "به تفریحش هم رسید"), journeys),
  otherPlans: "اما قسمت چیز دیگری بود.",
  quiet: "آرام زندگی کرد و دفترش سفید ماند.",
  setbacks: (setbacks, wasInsured, wording) =>
    sentences(
      setbacks.length > 0 &&
        oneOf(wording, "روزگار همیشه هم با او راه نیامد.", "زندگی‌اش بی‌دردسر هم نبود.", "روزهای سخت هم داشت."),
      ...setbacks.map((each, index) => setback(each, index, wording)),
      wasInsured && `${setbacks.length > 0 ? "یک دفعه هم" : "یک بار"} خطر از بیخ گوشش گذشت؛ خوب شد بیمه داشت.`,
    ),
  ending: (triumphs, wording) =>
    triumphs.length > 0
      ? `آخر سر به ${triumphs.length > 1 ? "آرزوهایش" : "آرزویش"} رسید: ${list(triumphs)}.`
      : oneOf(
          wording,
          "به آرزوی بزرگی نرسید، اما زندگی کرد.",
          "آرزوهای بزرگش ماند برای قصه‌ای دیگر.",
          "به همهٔ آرزوهایش نرسید، ولی برای تعریف کردن قصه کم نداشت.",
        ),
  goals: "هدف‌ها",
  doubled: (titles) => `امتیاز ${titles} دو برابر حساب شد.`,
  tie: "امتیازها برابر بود؛ پس هدف بیشتر و بعد داستان بلندتر برنده را معلوم کرد.",
  picture: {
    make: "عکس یادگاری",
    title: (name) => `زندگی‌نامهٔ ${name}`,
    drawing: "عکس دارد آماده می‌شود…",
    failed: "عکس درست نشد. یک بار دیگر امتحان کن.",
    share: "بفرست",
    unshared: "فرستاده نشد. عکس را ذخیره کن و از گالری بفرست.",
    save: "ذخیره کن",
    signature: "دورهمی · بازی زندگی",
  },
} satisfies Words["tale"];
