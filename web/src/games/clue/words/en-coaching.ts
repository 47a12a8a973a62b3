import type { Fact, TurningPoint } from "../../../generated/clue";
import { count, list, number } from "../../../words/grammar";
import type { Who } from "../types";

type Because = (grounds: { questions: string; cards: readonly string[] }) => string;
type Point = (point: { name: string; question: number; before: string; after: string }) => string;

const because: Record<Exclude<Fact["why"], "in_hand">, Because> = {
  face_up: () => "it lies face up",
  seen_crime: () => "you have looked",
  shown: ({ questions }) => `they showed it at question ${questions}`,
  passed: ({ questions }) => `they passed on it at question ${questions}`,
  nobody_holds: () => "nobody can be holding it",
  last_of_kind: () => "every other card of its kind is ruled out",
  only_one_left: ({ questions, cards }) => `they showed a card at question ${questions}, and lack ${list(cards)}`,
  kind_solved: ({ cards }) => `${list(cards)} is`,
  only_place: () => "it is not in the crime, and nobody else can hold it",
  hand_full: ({ cards }) => `their whole hand is ${list(cards)}`,
  hand_needs: ({ cards }) => `only ${list(cards)} can fill their hand`,
  hand_spoken_for: ({ questions, cards }) =>
    `their hand is full with ${list([...cards, `what they showed at question ${questions}`])}`,
  no_other_deal: () => "no other deal fits every answer",
};

const points: Record<TurningPoint["kind"], Point> = {
  leap: ({ name, question, before, after }) =>
    `Question ${number(question)} lifted ${name}’s odds from ${before} to ${after}.`,
  could_know: ({ name, question }) => `After question ${number(question)}, only one crime fitted what ${name} knew.`,
  missed: ({ name }) => `${name} could have accused and won, and let the turn go by.`,
  lucky_guess: ({ name, after }) => `${name} guessed with a chance of ${after}, and was right.`,
  wrong_guess: ({ name, before, after }) =>
    `${name} accused wrongly, with a chance of ${after}.${before === after ? "" : ` The best guess had ${before}.`}`,
};

export default {
  coach: {
    title: "What follows for certain",
    thinking: "The coach is thinking…",
    nothingYet: "Nothing more is certain yet. The figure on a card is its chance of being in the crime.",
    solved: (crime: string) => `It can only be ${crime}. Accuse!`,
    counted: (deals: number) =>
      `The odds count each deal that fits what you know alike: ${count(deals, "deal", "deals")}.`,
    crimeOdds: (odds: string) => `Chance that it is in the crime: ${odds}.`,
    seatOdds: (name: string, odds: string) => `Chance that ${name} holds it: ${odds}.`,
    inCrime: (card: string, holds: boolean) => `${card} is ${holds ? "" : "not "}in the crime`,
    inHand: (card: string, holds: boolean, who: Who) =>
      `${who ?? "you"} ${holds ? "hold" : "lack"}${who ? "s" : ""} ${card}`,
    /** Without grounds, the claim stands alone. */
    since: (claim: string, grounds?: string) =>
      `${claim.replace(/^./, (letter) => letter.toUpperCase())}${grounds ? `: ${grounds}` : ""}.`,
    because,
  },
  review: {
    title: "When could each have known?",
    about: "Each bar is the chance of a player’s best guess, after the deal and after each question.",
    knew: (name: string, questions: number) => `${name} could have known after question ${number(questions)}.`,
    neverKnew: (name: string, best: string) => `${name} could not be sure in time, and reached ${best}.`,
    chart: (odds: string) => `Odds after the deal and after each question: ${odds}`,
    moments: "Tap a moment to see it",
    points,
  },
  guide: {
    ask: "A suspect, a weapon and a room are in the envelope. Nobody holds those three. Tap the candlestick and the knife, then Ask.",
    answering: (left: string) => `${left}, on your left, answers first.`,
    weapon: (left: string) => `${left} showed you the knife, and the rope is yours. So the weapon is the candlestick!`,
    choose: (right: string) =>
      `Only the candlestick is left: that is the weapon. Now ${right} asks about two of your cards. Tap one in your hand to show it.`,
    bluff: (right: string) =>
      `${right} showed the kitchen or the dining room. You hold the kitchen, so the hall is left! Now bluff: ask about Scarlet and Plum.`,
    suspect: "Everyone passed, and Plum is not yours either. So he is the culprit!",
    show: (left: string) => `Nobody holds Plum, so he did it! But first ${left} is asking: show your kitchen.`,
    pencil: "The case file notes each pass with a cross. To add your own marks, take the pencil and tap a card.",
    announce: "You know all three! Tap Accuse, and again to be sure. In a real game a wrong accusation puts you out.",
    othersMayJoin: "The others may join in with accusations of their own. If you are right, you come first.",
    name: "Pick Plum, the candlestick and the hall. Then tap the button twice.",
    onYourOwn: "Your own way, good! Ask about cards that are not struck out. When one of each kind is left, accuse.",
  },
};
