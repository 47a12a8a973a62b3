/** Days, written like 2027-03-21. Only `today` knows a time zone: all else counts in UTC, where every day has 24 hours. */
import { useEffect, useState } from "preact/hooks";
import { language } from "../../../words/language";

export type Day = string;

export const WEEK = 7;
const DAY_MS = 86_400_000;
const LOOK_AT_CLOCK_MS = 30_000;
/** 1 January 1970 was a Thursday, and the Persian week begins on Saturday. */
const FIRST_WEEKDAY = 5;

/** Days since 1 January 1970. */
const numberOf = (day: Day): number => Date.parse(day) / DAY_MS;
const dayAt = (ms: number): Day => new Date(ms).toISOString().slice(0, 10);

export const isDay = (text: unknown): text is Day =>
  typeof text === "string" && /^[1-9]\d{3}-\d\d-\d\d$/.test(text) && dayAt(Date.parse(text) || 0) === text;

export const after = (day: Day, days: number): Day => dayAt(Date.parse(day) + days * DAY_MS);

/** From 0 for Saturday to 6 for Friday. */
export const weekdayOf = (day: Day): number => (((numberOf(day) + FIRST_WEEKDAY) % WEEK) + WEEK) % WEEK;

/** It chooses the day's story and players. */
export const serialOf = (day: Day): number => Math.abs(numberOf(day));

export function today(): Day {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** Today, also on a page that was left open overnight. */
export function useToday(): Day {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const look = () => setDay(today());
    const timer = setInterval(look, LOOK_AT_CLOCK_MS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return day;
}

const LOCALES = { fa: "fa-u-ca-persian", en: "en-GB" };

function written(day: Day, parts: Intl.DateTimeFormatOptions, more = ""): string {
  return new Date(day).toLocaleDateString(LOCALES[language.value] + more, { ...parts, timeZone: "UTC" });
}

export const sayDay = (day: Day): string => written(day, { weekday: "long", day: "numeric", month: "long" });
export const sayWeekday = (day: Day): string => written(day, { weekday: "narrow" });
/** Asked for together, Persian's year would come first. */
export const sayMonth = (day: Day): string => `${written(day, { month: "long" })} ${written(day, { year: "numeric" })}`;

/** The days of the month that a day is in, by the calendar of the language in use. */
export function monthOf(day: Day): Day[] {
  const dateOf = (which: Day) => Number(written(which, { day: "numeric" }, language.value === "fa" ? "-nu-latn" : ""));
  const first = after(day, 1 - dateOf(day));
  const length = 32 - dateOf(after(first, 31));
  return Array.from({ length }, (_, index) => after(first, index));
}
