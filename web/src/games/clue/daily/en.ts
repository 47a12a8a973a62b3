import { count, list, number } from "../../../words/grammar";
import type { Kind } from "../cards";
import type { Who } from "../types";

type Names = readonly string[];

/** A question at which someone showed one of two cards, unseen. */
interface Show {
  question: number;
  cards: Names;
}

const sentence = (text: string) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
const are = (cards: Names) => (cards.length > 1 ? "are" : "is");

export default {
  levels: ["Very easy", "Easy", "Fairly easy", "Middling", "Fairly hard", "Hard", "The week’s hardest"],
  making: "Opening the case…",
  troubles: {
    unreachable: "The case did not arrive. See whether you are connected.",
    too_old: "This browser is too old to make the case. It needs Chrome 95, Safari 16.4 or Firefox 114.",
  } as Readonly<Record<string, string>>,
  noSuchDay: "That is not a date.",
  notYet: "That day has not come yet.",
  todays: "Today’s case",
  yesterdays: "Yesterday’s case is still open",
  streak: (days: number): string => (days > 1 ? `${number(days)} days in a row` : "Day one"),
  stars: (stars: number, most: number) => `${number(stars)} of ${count(most, "star", "stars")}`,
  begin: "Open the case",
  hand: "Your cards",
  faceUp: "Face up",
  late: "This day has passed, so it does not count for your streak.",
  how: {
    title: "How to play",
    lines: [
      "One suspect, one weapon and one room are in the envelope. The other cards have been dealt, and the questions are already asked.",
      "“None” means neither of the two cards. A card that is face down is one of the two, but you did not see which.",
      "There is only one answer, and you never need to guess. You accuse once: if you are wrong, the culprit gets away and your streak ends.",
      "With no hint you earn three stars, with one or two hints two, and with more one.",
    ],
    short: "The questions are already asked. Read them, and accuse once. There is no need to guess.",
  },
  transcript: {
    title: "Questions",
    count: (questions: number) => count(questions, "question", "questions"),
    more: "More below",
    you: "You",
    cards: (cards: number) => count(cards, "card", "cards"),
    asks: "Asks",
    passes: "None",
    showsUnseen: "Shows one of the two",
    shows: (card: string) => `Shows ${card}`,
  },
  desk: {
    read: "Who holds what? Tap a card to mark it.",
    hint: "Hint",
    accuse: "Accuse",
    back: "Not yet",
    pick: "Pick a suspect, a weapon and a room.",
    picked: (crime: string) => `${crime}? You can accuse only once.`,
    seen: "You have seen this card, so it is not in the envelope.",
    ready: "You have all three. Accuse!",
    wrongGuess: (name: string, card: string) =>
      `Your mark for ${name} under ${card} does not follow from the questions, so it is rubbed out.`,
    wrongStanding: (card: string) => `Your mark on ${card} does not follow from the questions, so it is rubbed out.`,
  },
  grounds: {
    held: (who: Who, cards: Names) => `${who ? `${who} holds` : "you hold"} ${list(cards)}`,
    faceUp: (cards: Names) => `${list(cards)} ${are(cards)} face up`,
    inCrime: (cards: Names) => `${list(cards)} ${are(cards)} in the envelope`,
    passed: (name: string, cards: Names, question: number) =>
      `${name} passed on ${list(cards)} at question ${number(question)}`,
    question: (question: number) => `question ${number(question)}`,
    noRoom: "no room left",
    lacks: (name: string, cards: Names) => `${name} cannot hold ${list(cards, "or")}`,
  },
  steps: {
    nobodyHolds: (card: string, others: Names) =>
      `You do not hold ${card}, and nor does ${list(others, "or")}. So it is in the envelope.`,
    lastOfKind: (card: string, kind: Kind, grounds: Names) =>
      `${sentence(grounds.join("; "))} So the only ${kind} left is ${card}.`,
    onlyOneLeft: (name: string, card: string, show: Show, ground: string) =>
      `At question ${number(show.question)} ${name} showed ${list(show.cards, "or")}. But ${ground}. So ${name} holds ${card}.`,
    onlyPlace: (name: string, card: string, solved: string, others: Names) =>
      `The envelope has ${solved}, so somebody holds ${card}. You do not, and nor does ${list(others, "or")}. So ${name} does.`,
    handFull: (name: string, size: number, held: Names, shows: readonly Show[], lacked: Names) => {
      const unseen = shows.map(({ cards, question }) => `either ${list(cards, "or")} (question ${number(question)})`);
      return `${name} has only ${count(size, "card", "cards")}: ${list([...held, ...unseen])}. That leaves no room for ${list(lacked, "or")}.`;
    },
  },
  verdict: {
    solved: "Solved!",
    failed: "The culprit got away",
    named: (crime: string) => `You said: ${crime}.`,
    hints: (hints: number): string => (hints ? `with ${count(hints, "hint", "hints")}` : "with no hint"),
    tomorrow: "There is a new case tomorrow.",
    reasoning: (steps: number) => `The way to it, in ${count(steps, "step", "steps")}`,
    hands: "Who held what",
  },
  sharing: {
    share: "Share",
    title: "Your result",
    note: "It does not give the answer away.",
    copy: "Copy",
    copied: "Copied. Now paste it to whoever you like.",
    copyByHand: "Hold your finger on the text to copy it.",
    heading: (day: string) => `Sarnakh, the case of ${day}`,
    solved: (hints: string, stars: string) => `Solved ${hints}: ${stars}!`,
  },
  calendar: {
    title: "Past days",
    earlier: "The month before",
    later: "The month after",
    begun: "begun",
    note: "The cases get harder from Saturday to Friday. Only one that is begun on its own day counts for the streak.",
  },
};
