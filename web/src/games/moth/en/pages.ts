import type { Conduct, Moment } from "../../../generated/moth";
import { count } from "../../../words/grammar";
import type { Facts, Who } from "../types";
import { object, subject } from "./log";

export default {
  reveal: {
    title: "Who got away with what?",
    gotAway: "Under the table",
    honest: "Nothing",
    left: "In hand",
    emptied: "Out of cards!",
    fines: (fines: number) => `${fines} fined`,
    penalty: "penalty",
    total: (points: number) => `total ${points}`,
    ready: "I'm ready",
    awaited: (names: string) => `Waiting for ${names}`,
    seeResult: "See who won",
  },
  replay: {
    seen: (cheat: Who, guard: Who, card: string) =>
      `${subject(guard)} saw the hand dip, and still ${object(cheat)} got away with ${card}!`,
    nearly: (cheat: Who, guard: Who, card: string) =>
      `${subject(guard)} looked a moment too late: ${object(cheat)} had just slipped ${card}.`,
    unwatched: (cheat: Who, guard: Who, card: string) =>
      `${subject(guard)} looked the other way, and ${object(cheat)} slipped ${card}.`,
    saved: (points: number) => `${count(points, "point", "points")} saved!`,
    none: "Not one card got past the guard in this round.",
    next: "The next escape",
    again: "Show it again",
  },
  scores: {
    caption: "Penalty points: the fewest win",
    round: (round: number) => `Round ${round}`,
    total: "Total",
    how: "A card left in hand costs 1 for a number, 5 for an action card and 10 for a moth.",
    hauls: (round: number) => `Round ${round}: who got away with what`,
  },
  options: {
    counting: "Counting the cards",
    countingNote: "The guard sees the watched hand as a fan, and can count whether a card is missing. Our own rule.",
    rounds: "Rounds",
    roundsNote: "With one each, everyone starts once as the guard.",
    oneEach: "One each",
    speed: "Speed",
    speedNote: "Gentle leaves more time to slap, to throw and to catch a cheat.",
    brisk: "Brisk",
    gentle: "Gentle",
  },
  review: {
    quiet: "A quiet game: nothing stood out.",
    toCount: (cards: number) => `The guard had ${count(cards, "card", "cards")} to count.`,
    caption: "How everyone played",
    moments: {
      caught: ({ name, other, card }: Facts) => `${other} caught ${name} with ${card}.`,
      bluffed: ({ name, other }: Facts) => `${name} feinted, and ${other} fell for it.`,
      under_the_nose: ({ name, other, card }: Facts) => `${name} slipped ${card} right under ${other}'s magnifier.`,
      close_slap: ({ name, other, amount }: Facts) =>
        `${name} lost a slap, with only ${amount} ms between them and ${other}.`,
      left_with_moths: ({ name, amount }: Facts) => `${name} was left with moths worth ${amount} points.`,
      took_the_lead: ({ name, other, amount }: Facts) =>
        `${name} took the lead for good, ${count(amount, "point", "points")} ahead of ${other}.`,
    } satisfies Record<Moment["kind"], (facts: Facts) => string>,
    conduct: {
      slips: "Slips",
      got_away: "Got away",
      points_hidden: "Points hidden",
      times_caught: "Caught",
      feints: "Feints",
      right_calls: "Right calls",
      wrong_calls: "Wrong calls",
      slaps_lost: "Slaps lost",
      throws_won: "Throws won",
      usual_slap_ms: "Usual slap (ms)",
    } satisfies Record<keyof Conduct, string>,
  },
  rules: {
    aim: "Get rid of your eight cards, by playing them or by cheating. One player is the guard, and tries to catch the rest.",
    turn: {
      title: "Your turn",
      lines: [
        "Play a card one above or one below the card on the pile. 1 and 5 are neighbours.",
        "If you can play, you must. If not, draw one card, and your turn ends.",
        "The guard starts, and play passes to the left. When the deck runs out, the played cards are shuffled.",
      ],
    },
    cards: "The cards",
    cheating: {
      title: "Cheating",
      lines: [
        "Anyone but the guard may slip a card at any time: flick it down, off the table, or tap Slip and then the card. Your last card cannot be slipped.",
        "Feint sends your hand under the table empty. Only by counting your cards can the guard tell it from a slip.",
        "You have two reaches under the table, and only one may be a slip. They come back when your turn ends.",
        "A reach lasts two and a half seconds. If nobody calls, the card is gone and costs nothing. It lasts longer at the gentle speed, and at a calm table while a person is the guard.",
        "You see the magnifier one second late, so the guard may already be looking at you.",
      ],
    },
    guard: {
      title: "The guard",
      lines: [
        "Tap a player to move the magnifier. You see a hand dip only if you were watching as it began.",
        "Call “Got you!” on anyone, at any time. If they have a card under the table, they take it back, get one of yours, and become the guard.",
        "If they have none, you draw a card and cannot call for five seconds.",
      ],
    },
    counting: {
      title: "Counting the cards",
      lines: [
        "The guard sees the hand under the magnifier as a fan of card backs, under the number that it should have. The host can turn this off.",
        "When that hand dips, count. One card short is a slip: call! If they are all there, it is a feint.",
        "For a cheat: a big hand is hard to count in time, and a small one is easy. With few cards, slip only when the guard looks away.",
        "If you cannot see the fan, tap the ear beside it: at each dip your phone ticks and buzzes once for each card. A screen reader says “card” once for each. The gentle speed and a calm table leave more time for that.",
      ],
    },
    races: {
      title: "Races",
      lines: [
        "For a mosquito, tap the pile. For a cockroach, tap a card of its number.",
        "Your time runs from when the card appears on your own screen, so a slow link costs you nothing.",
        "Tap the pile with no mosquito on it, and you cannot slap for a second.",
        "At a calm table a race waits up to 15 seconds for everyone, and is settled by lot. With nothing to throw, tap “No throw”.",
      ],
    },
    end: {
      title: "The end",
      lines: [
        "A round ends as soon as a hand is empty. The cards in the other hands count as penalty points.",
        "The best escapes are then shown again. The next round begins when everyone is ready.",
        "There are as many rounds as players, and the lowest total wins.",
      ],
    },
    ours: {
      title: "Our own rulings",
      lines: [
        "The magnifier, feints, counting, the limit on reaches and the timing of races are ours. They stand in for watching hands at a real table.",
        "So are the numbers on the cards, and our reading of the ant.",
        "A moth is never given or thrown. A guard who holds only moths gives none, and the cheat draws instead.",
        "The player of a cockroach may throw too. Only the first card leaves its hand, and its action is not carried out. Nor is that of a last card.",
        "Times within 30 ms are settled by lot. Not slapping counts as the slowest.",
        "Others see a slipped card in your hand until your next turn ends. An open slip comes back if anyone is caught, if it would be your last card, or if the round ends.",
        "With nothing to draw, a wrong call costs a point. A round also ends when nobody can play or draw, or after 60 laps. Ties share the win.",
      ],
    },
    keyboard: "With a keyboard",
    keys: {
      "1-5": "Go to a card of that number. Enter uses it.",
      Down: "Slip that card.",
      S: "Slap the pile.",
      D: "Draw.",
      F: "Feint.",
      M: "Move the magnifier to the next player.",
      C: "Call on the player you are watching.",
    },
  },
};
