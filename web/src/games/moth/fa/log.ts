import { list, number } from "../../../words/grammar";
import type { Who } from "../types";
import type { Words } from "../words";

export const name = (who: Who) => (who.me ? "تو" : who.name);
/** A verb in the past tense, which takes «ی» for the reader. */
export const did = (who: Who, verb: string) => (who.me ? `${verb}ی` : verb);

export default {
  dealt: (round, guard, top) => `دور ${number(round)} با «${top}» شروع شد و ${name(guard)} نگهبان ${did(guard, "شد")}.`,
  played: (who, card) => `${name(who)} «${card}» را ${did(who, "گذاشت")}.`,
  drew: {
    turn: (who) => `${name(who)} یک کارت ${did(who, "کشید")}.`,
    ant: (who) => `${name(who)} به‌خاطر مورچه یک کارت ${did(who, "کشید")}.`,
    wrong_call: (who) => `${name(who)} یک کارت جریمه ${did(who, "شد")}.`,
    caught: (who) => `نگهبان کارتی نداشت که بدهد و ${name(who)} از مخزن ${did(who, "کشید")}.`,
  },
  allDrew: (players) =>
    `${list(players.map(name))} به‌خاطر مورچه نفری یک کارت ${players.some(({ me }) => me) ? "کشیدید" : "کشیدند"}.`,
  tookGifts: (slowest, givers) => `${name(slowest)} از ${list(givers.map(name))} نفری یک کارت ${did(slowest, "گرفت")}.`,
  youGot: (cards) => `${cards} به تو رسید.`,
  youGave: (card) => `تو ${card} را دادی.`,
  nothingToDraw: (who) => `کارتی نمانده بود و ${name(who)} چیزی ${did(who, "نکشید")}.`,
  fined: (who) => `کارتی نمانده بود و ${name(who)} یک امتیاز منفی ${did(who, "گرفت")}.`,
  refilled: "کارت‌های وسط را بُر زدیم و گذاشتیم توی مخزن.",
  gave: (giver, to) => `${name(giver)} یک کارت به ${name(to)} ${did(giver, "داد")}.`,
  itWas: (card) => `«${card}» بود.`,
  kept: (who) => `${name(who)} کارتی ${did(who, "نداد")}.`,
  missing: (player, cards) => `انگار ${number(cards)} کارت از دست ${player} کم شده!`,
  slapped: (who) => `${name(who)} ${did(who, "زد")}.`,
  threw: (who, card) => `${name(who)} «${card}» را ${did(who, "انداخت")}.`,
  slowest: (who) => `${name(who)} پشه را دیرتر از همه ${did(who, "زد")}.`,
  threwFirst: (who, card) => `${name(who)} زودتر از همه «${card}» را ${did(who, "انداخت")}.`,
  nobodyThrew: "کسی روی سوسک کارت نینداخت.",
  lostLot: (who) => `قرعهٔ پشه به اسم ${name(who)} افتاد.`,
  wonLot: (who, card) => `${name(who)} قرعه را ${did(who, "برد")} و «${card}» را ${did(who, "انداخت")}.`,
  didNotSlap: (who) => `${name(who)} پشه را ${did(who, "نزد")}.`,
  byLot: "کار به قرعه کشید.",
  time: (who, ms) => `${name(who)} ${ms === null ? did(who, "نزد") : `${number(ms / 1000)} ثانیه`}`,
  times: (times) => `زمان‌ها: ${times}.`,
  slipped: (who, card) => `${name(who)} «${card}» را ${did(who, "برد")} زیر میز.`,
  feinted: (who) => `${name(who)} الکی دست ${did(who, "برد")} زیر میز.`,
  vanished: (card) => `«${card}» غیب شد.`,
  returned: (card) => `«${card}» از زیر میز برگشت.`,
  dipped: (player) => `دست ${player} رفت زیر میز!`,
  caught: (guard, cheat, card) => `${name(guard)} مچ ${name(cheat)} را با «${card}» ${did(guard, "گرفت")}.`,
  wrongCall: (guard, other) => `${name(guard)} بی‌خود به ${name(other)} شک ${did(guard, "کرد")}؛ کارتی زیر میز نبود.`,
  newGuard: (who) => `${name(who)} نگهبان ${did(who, "شد")}.`,
  emptied: (round, players) => `دست ${list(players.map(name))} خالی شد و دور ${number(round)} تمام شد.`,
  blocked: (round) => `بازی قفل شد و دور ${number(round)} تمام شد.`,
  laps: (round) => `دور ${number(round)} زیادی طول کشید و تمام شد.`,
  haul: (who, cards, points) =>
    `${name(who)} ${cards ? `${cards} را قایم ${did(who, "کرد")}` : `چیزی قایم ${did(who, "نکرد")}`} و ${
      points ? `${number(points)} امتیاز منفی ${did(who, "گرفت")}` : `امتیاز منفی ${did(who, "نگرفت")}`
    }.`,
} satisfies Words["log"];
