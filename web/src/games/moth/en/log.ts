import { count, list, number } from "../../../words/grammar";
import type { Who } from "../types";

export const subject = (who: Who) => (who.me ? "You" : who.name);
export const object = (who: Who) => (who.me ? "you" : who.name);
const is = (who: Who) => (who.me ? "You are" : `${who.name} is`);

export default {
  dealt: (round: number, guard: Who, top: string) => `Round ${round} began on ${top}. ${is(guard)} the guard.`,
  played: (who: Who, card: string) => `${subject(who)} played ${card}.`,
  drew: {
    turn: (who: Who) => `${subject(who)} drew a card.`,
    ant: (who: Who) => `${subject(who)} drew a card for the ant.`,
    wrong_call: (who: Who) => `${subject(who)} drew a card for the wrong call.`,
    caught: (who: Who) => `${subject(who)} drew a card, since the guard had none to give.`,
  },
  allDrew: (players: readonly Who[]) =>
    `${list(players.map((who, index) => (index ? object : subject)(who)))} each drew a card for the ant.`,
  tookGifts: (slowest: Who, givers: readonly Who[]) =>
    `${subject(slowest)} took a card each from ${list(givers.map(object))}.`,
  youGot: (cards: string) => `You got ${cards}.`,
  youGave: (card: string) => `You gave ${card}.`,
  nothingToDraw: (who: Who) => `${subject(who)} found nothing to draw.`,
  fined: (who: Who) => `${subject(who)} found nothing to draw, and took a penalty point instead.`,
  refilled: "The played cards were shuffled into a new deck.",
  gave: (giver: Who, to: Who) => `${subject(giver)} gave ${object(to)} a card.`,
  itWas: (card: string) => `It was ${card}.`,
  kept: (who: Who) => `${subject(who)} gave nothing.`,
  missing: (name: string, cards: number) => `${name}'s hand looks ${count(cards, "card", "cards")} short!`,
  slapped: (who: Who) => `${subject(who)} slapped.`,
  threw: (who: Who, card: string) => `${subject(who)} threw ${card}.`,
  slowest: (who: Who) => `${who.me ? "You were" : `${who.name} was`} the slowest at the mosquito.`,
  threwFirst: (who: Who, card: string) => `${subject(who)} threw first, with ${card}.`,
  nobodyThrew: "Nobody threw a card on the cockroach.",
  lostLot: (who: Who) => `The mosquito's lot fell on ${object(who)}.`,
  wonLot: (who: Who, card: string) => `${subject(who)} won the lot, and got rid of ${card}.`,
  didNotSlap: (who: Who) => `${subject(who)} did not slap the mosquito.`,
  byLot: "It was settled by lot.",
  time: (who: Who, ms: number | null) => `${object(who)} ${ms === null ? "missed" : `${number(ms / 1000)} s`}`,
  times: (times: string) => `Times: ${times}.`,
  slipped: (who: Who, card: string) => `${subject(who)} slipped ${card} under the table.`,
  feinted: (who: Who) => `${subject(who)} feinted.`,
  vanished: (card: string) => `${card} is gone for good.`,
  returned: (card: string) => `${card} came back from under the table.`,
  dipped: (name: string) => `${name}'s hand went under the table!`,
  caught: (guard: Who, cheat: Who, card: string) => `${subject(guard)} caught ${object(cheat)} with ${card}.`,
  wrongCall: (guard: Who, other: Who) => `${subject(guard)} called on ${object(other)}, and found no card.`,
  newGuard: (who: Who) => `${is(who)} the guard now.`,
  emptied: (round: number, players: readonly Who[]) =>
    `Round ${round} ended: ${list(players.map(object))} ran out of cards.`,
  blocked: (round: number) => `Round ${round} ended: nobody could play or draw.`,
  laps: (round: number) => `Round ${round} ended: it had gone on too long.`,
  haul: (who: Who, cards: string, points: number) =>
    `${subject(who)} got away with ${cards || "nothing"}, and took ${count(points, "penalty point", "penalty points")}.`,
};
