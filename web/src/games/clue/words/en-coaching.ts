import type { Fact, HintReason, TurningPoint } from "../../../generated/clue";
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

const hints: Record<HintReason["why"], (chance: string) => string> = {
  question: () => "Whatever the answer, you will learn where one of these two cards is.",
  bluff: () => "A bluff: you hold one of these, so the answer is about the other, and your rivals are left guessing.",
  only_card: () => "It is the only one of the two that you hold.",
  seen_before: () => "They have seen this card already, so it tells them nothing new.",
  either_card: () => "You hold both and must show one, and they will not know that you had a choice.",
  sure: () => "This is no gamble: only one crime fits all the answers.",
  race: (chance) => `A gamble, with a chance of about ${chance}: if you wait, a rival may well get there first.`,
  wait: (chance) => `Not yet: your best guess has a chance of about ${chance}, and waiting is the better bet.`,
  likeliest: (chance) => `A gamble, with a chance of about ${chance}: this crime best explains the play so far.`,
  if_wrong: (chance) => `A gamble: if the first accuser is wrong, your best guess has a chance of about ${chance}.`,
};

export default {
  hints,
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
    envelope: "The envelope has the suspect, weapon and room that nobody holds.",
    ask: "Tap the candlestick and the knife, then Ask.",
    answering: (left: string) => `${left}, on your left, answers first.`,
    weapon: (left: string) => `${left} has the knife and you have the rope, so it was the candlestick!`,
    show: (asker: string, held: readonly string[]) => `Now ${asker} asks. From your hand, show ${list(held, "or")}.`,
    room: (right: string) => `${right} showed kitchen or dining room. You hold the kitchen, so it is the hall!`,
    bluff: "Now bluff: ask about Scarlet and Plum.",
    suspect: "Everyone passed on Plum: see the crosses. So he did it!",
    otherQuestion: "Any question is allowed. Next turn we will ask mine.",
    goOn: "We are nearly there.",
    putBack: (card: string) => `We do not need ${card} just now. Tap that card again to put it back.`,
    tooEarly: "Not yet! A wrong accusation puts you out, so make sure first.",
    announce: "You know all three! (In a real game, note them with the pencil.) Tap Accuse, and again to be sure.",
    othersMayJoin: "The others may join in with accusations of their own.",
    othersStayOut: "The others could have accused too, but did not.",
    whisper: "That was bold! Just this once I will whisper the answer.",
    wouldBeOut: "Careful: in a real game that would have put you out.",
    name: "Pick Plum, the candlestick and the hall. Then tap the button twice.",
  },
};
