/** Deadlines in words, and the tab's title. */
import { useEffect, useState } from "preact/hooks";
import type { Awaited } from "../../connection/protocol";
import { language } from "../../words/language";
import { titleNews } from "../page";
import { words } from "./words";

const DAY_MS = 86_400_000;
const REDRAW_MS = 60_000;

const midnightOf = (date: Date): number => new Date(date).setHours(0, 0, 0, 0);

/** The first of their deadlines, by this phone's clock, such as "until 14:30 tomorrow"; null if they have none. */
export function sayDeadline(people: readonly Awaited[]): string | null {
  const dates = people.flatMap(({ until }) => until ?? []);
  if (dates.length === 0) return null;
  const say = words();
  const date = new Date(1000 * Math.min(...dates));
  const format = (parts: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(language.value, parts).format(date);
  const daysAhead = Math.round((midnightOf(date) - midnightOf(new Date())) / DAY_MS);
  const day = [say.today, say.tomorrow][daysAhead] ?? say.onDay(format({ weekday: "long" }));
  return say.until(day, format({ hour: "numeric", minute: "2-digit" }));
}

/** Draws again now and then, since at midnight "tomorrow" becomes "today". */
export function useCalendar(): void {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), REDRAW_MS);
    return () => clearInterval(timer);
  }, []);
}

export function useTitleNews(news: string): void {
  useEffect(() => {
    titleNews.value = news;
    return () => {
      titleNews.value = "";
    };
  }, [news]);
}
