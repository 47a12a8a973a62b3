/** Days and seasons of the Persian calendar, in either language. */
import { computed } from "@preact/signals";
import type { Season } from "../../connection/protocol";
import { spell } from "../../words/grammar";
import { language } from "../../words/language";
import { words } from "./words";

const FIELDS = { weekday: "long", day: "numeric", month: "long", year: "numeric" } as const;
const format = computed(() => new Intl.DateTimeFormat(`${language.value}-u-ca-persian`, FIELDS));

/** Put together by hand, since browsers write the year first in Persian, and add an era in English. */
function written(date: number, fields: readonly string[]): string {
  const parts = format.value.formatToParts(date * 1000);
  return fields.map((field) => parts.find(({ type }) => type === field)?.value).join(" ");
}

export const dateOf = (date: number): string => written(date, ["day", "month", "year"]);

export const dayOf = (date: number): string => written(date, ["weekday", "day", "month", "year"]);

/** Null is all time. */
export const seasonName = (season: Season | null): string =>
  season ? `${words().seasons[season.quarter]} ${spell(String(season.year))}` : words().allTime;

export const isSameSeason = (one: Season | null, other: Season | null): boolean =>
  one?.year === other?.year && one?.quarter === other?.quarter;
