import { list } from "../../../words/grammar";
import type { Words } from ".";

const sentence = (...parts: (string | false)[]) => `${parts.filter(Boolean).join(" و ")}.`;

function working(jobs: readonly string[], otherwise: boolean): string {
  const [last] = jobs.slice(-1);
  if (jobs.length === 1) return `${otherwise ? "آستین بالا زد" : "دل به کار داد"} و ${last} شد`;
  return `${otherwise ? "روزگاری" : "چند سالی"} ${list(jobs.slice(0, -1))} بود تا سرانجام ${last} شد`;
}

export default {
  opening: {
    family_first: (name) => `${name} دلش به خانواده گرم بود.`,
    career_minded: (name) => `${name} از همان اول سرش برای کار درد می‌کرد.`,
    luxury_lover: (name) => `${name} همیشه خواب خانه‌ای باشکوه را می‌دید.`,
    thrill_seeker: (name) => `${name} هیچ‌وقت یک جا بند نمی‌شد.`,
  },
  family: ({ loved, pets }, otherwise) =>
    sentence(
      loved.length > 0 && (otherwise ? `با ${list(loved)} روزهای خوشی داشت` : `روزهایش با ${list(loved)} شیرین شد`),
      pets.length > 0 && `با ${list(pets)} هیچ‌وقت تنها نماند`,
    ),
  career: ({ degrees, jobs }, otherwise) =>
    [degrees.length > 0 && `درس خواند و ${list(degrees)} را گرفت`, jobs.length > 0 && working(jobs, otherwise)]
      .filter(Boolean)
      .join("؛ ")
      .concat("."),
  house: ({ homes, comforts }, otherwise) =>
    sentence(
      homes.length > 0 && (otherwise ? `چراغ ${list(homes)} را روشن کرد` : `در ${list(homes)} آشیانه ساخت`),
      comforts.length > 0 && `با ${list(comforts)} به خانه‌اش صفا داد`,
    ),
  adventure: ({ journeys }, otherwise) =>
    otherwise ? `خاطرهٔ ${list(journeys)} هرگز از یادش نرفت.` : `سال‌ها برای همه از ${list(journeys)} تعریف می‌کرد.`,
  quiet: "آرام زندگی کرد و دفترش سفید ماند.",
  ending: (goals, otherwise) =>
    goals.length > 0
      ? `و آخر سر به ${goals.length > 1 ? "آرزوهایش" : "آرزویش"} رسید: ${list(goals)}.`
      : otherwise
        ? "به آرزوی بزرگی نرسید، اما زندگی کرد."
        : "آرزوهای بزرگش ماند برای قصه‌ای دیگر.",
  goals: "هدف‌ها",
  doubled: (titles) => `دو بار شمرده شد: ${titles}.`,
  tie: "امتیازها برابر بود؛ پس هدف بیشتر و بعد داستان بلندتر برنده را معلوم کرد.",
} satisfies Words["tale"];
