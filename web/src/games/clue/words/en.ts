import type { Reason } from "../../../generated/clue";
import { count, list, number } from "../../../words/grammar";
import type { CardId, Who } from "../types";
import coaching from "./en-coaching";
import rules from "./en-rules";

type Names = readonly string[];

const subject = (who: Who) => who ?? "You";
const capital = (text: string) => text.replace(/^./, (letter) => letter.toUpperCase());
const are = (names: Names) => `${list(names)} ${names.length > 1 ? "are" : "is"}`;

/** The title, and a shorter one for the card's face. */
const cards: Record<CardId, readonly [string, string?]> = {
  scarlet: ["Miss Scarlet", "Scarlet"],
  mustard: ["Colonel Mustard", "Mustard"],
  green: ["Mr Green", "Green"],
  peacock: ["Mrs Peacock", "Peacock"],
  plum: ["Professor Plum", "Plum"],
  white: ["Mrs White", "White"],
  rope: ["Rope"],
  candlestick: ["Candlestick", "Candle"],
  knife: ["Knife"],
  pistol: ["Pistol"],
  poison: ["Poison"],
  pestle: ["Pestle"],
  lead_pipe: ["Lead pipe"],
  wrench: ["Wrench"],
  kitchen: ["Kitchen"],
  hall: ["Hall"],
  dining_room: ["Dining room", "Dining"],
  lounge: ["Lounge"],
  library: ["Library"],
  courtyard: ["Courtyard", "Yard"],
  cellar: ["Cellar"],
  roof: ["Roof"],
  bathhouse: ["Bathhouse", "Bath"],
  ballroom: ["Ballroom"],
  conservatory: ["Conservatory", "Conserv."],
  billiard_room: ["Billiard room", "Billiards"],
  study: ["Study"],
};

export default {
  whoDidIt: "Who did it?",
  cards,
  thing: (title: string) => `the ${title.toLowerCase()}`,
  crime: ([suspect, weapon, room]: Names) => `${suspect}, with ${weapon}, ${room === "the roof" ? "on" : "in"} ${room}`,
  about: {
    suspect: "Of the six suspects, the culprit is the one whose card nobody holds.",
    weapon: "A weapon. The one that nobody holds was used.",
    room: "A room. What was taken is hidden in the one that nobody holds.",
    held: "You hold this one, and show it when you are asked.",
    crime: "A suspect, a weapon and a room lie hidden here. Name all three to win.",
    faceUp: (cards: Names) => `Left over from the deal, and so not in the crime: ${list(cards)}.`,
    question: "The two cards that are asked about lie here.",
  },
  middle: {
    crime: "The crime",
    story: "Story",
    question: "Question",
    faceUp: "Face up",
    slots: { suspect: "Who?", weapon: "How?", room: "Where?" },
  },
  story: {
    begin: "Begin",
    yourPart: "Your part",
    task: "Who took it, with what, and where is it hidden?",
    suspects: "The six suspects",
    character: (name: string, role: string) => `${name}, ${role.toLowerCase()}`,
    playedBy: (who: Who) => (who ? `Detective ${who} plays this part.` : "You play this part."),
    whoIsWho:
      "The round faces are the players, who are all detectives. Suspects appear only on cards. Your part changes nothing: you can win by accusing your own character.",
    solvedBy: (name: string) => `Detective ${name} solved the case!`,
    unsolved: "Nobody solved the case.",
    toResult: "The result",
    readConfession: "Read the confession",
  },
  says: { asks: "?", passes: "Pass", shows: "Shows", accuses: "Aha!", ready: "Done", solved: "Solved" },
  actions: {
    buttons: {
      ask: "Ask",
      announce: "Accuse",
      end: "End turn",
      join: "I accuse too",
      decline: "Not me",
      accuse: "That is my accusation",
    },
    pickTwo: "First tap two cards in the case file.",
    pickThree: "First tap a suspect, a weapon and a room in the case file.",
  },
  status: {
    /** By how many cards are picked. */
    ask: ["Your turn: tap two cards to ask about, or accuse.", "Tap one more card.", "Now tap Ask."],
    turnOf: (name: string) => `It is ${name}’s turn.`,
    asked: "Accuse, or end your turn.",
    mayAccuse: (name: string) => `${name} may still accuse.`,
    show: (name: string, held: Names) => `${name} asks you. From your hand, show ${list(held, "or")}.`,
    showing: (name: string) => `${name} is about to show one of these two cards.`,
    join: (name: string) => `${name} is accusing! Do you accuse too? There is no way back.`,
    deciding: (names: Names) => `An accusation! ${are(names)} deciding whether to join.`,
    accuse: "Name the crime: tap a suspect, a weapon and a room.",
    mustJoin: (name: string) => `${name} accuses, so you must too: tap a suspect, a weapon and a room.`,
    accusing: (names: Names) => `${are(names)} naming the crime…`,
    revealing: "The secret is out!",
  },
  events: {
    numbered: (question: number, text: string) => `Question ${number(question)}: ${text}`,
    faceUp: (card: string) => `${capital(card)} was left over, and lies face up.`,
    asked: (who: Who, asked: Names) => `${subject(who)} asked about ${list(asked)}.`,
    passed: (whos: readonly Who[]) => `${list(whos.map((who, index) => who ?? (index > 0 ? "you" : "You")))} passed.`,
    unanswered: "Everyone passed.",
    showed: (who: Who, to: Who, card: string | null) =>
      `${subject(who)} showed ${to ?? "you"} a card${card ? `: ${card}` : ""}.`,
    announced: (who: Who) => `${subject(who)} announced an accusation.`,
    decided: (who: Who) => `${subject(who)} decided whether to join.`,
    gathered: (names: Names) => `${list(names)} accuse together.`,
    named: (who: Who) => `${subject(who)} laid an accusation face down.`,
    accused: (who: Who, crime: string | null, right: boolean) =>
      crime
        ? `${subject(who)} accused ${crime}: ${right ? "right" : "wrong"}.`
        : `${subject(who)} accused wrongly, and is out.`,
    wrongly: "Wrong!",
    wentOut: (who: Who) => (who ? `${who} was wrong, and is out.` : "You are out, and only answer now."),
    revealed: (crime: string) => `It was ${crime}.`,
  },
  notebook: {
    title: "Case file",
    pencil: "Mark",
    pencilHeld: "Tap a card in the case file to strike it out, restore it or mark it as certain.",
    titled: (title: string, standing: "open" | "struck" | "certain") =>
      `${title}${{ open: "", struck: ", struck out", certain: ", certain" }[standing]}.`,
    tags: { mine: "Mine", faceUp: "Up" },
    heldBy: (who: Who) => `It is in ${who ? `${who}’s` : "your"} hand.`,
    faceUp: "It lies face up, so it is not in the crime.",
    inCrime: "It is in the crime.",
    entries: {
      holds: (name: string, questions: string) => `${name} showed it to you (question ${questions}).`,
      lacks: (name: string, questions: string) => `${name} passed on it (question ${questions}).`,
      knows: (name: string, questions: string) => `You have shown it to ${name} (question ${questions}).`,
      maybe: (name: string, questions: string) => `${name} showed a card that may be this one (question ${questions}).`,
    },
    mark: { open: "Restore", struck: "Strike out", certain: "I am certain" },
    guesses: { holds: "Has it", lacks: "Has not", unknown: "Unsure" },
  },
  scores: {
    endings: {
      solved: (questions: number) =>
        questions > 0 ? `Solved after ${count(questions, "question", "questions")}.` : "Solved with no question asked!",
      fooled: (_questions: number) => "No accusation was right: the culprit fooled everyone.",
      all_out: (_questions: number) => "Everyone is out, and the culprit walks free.",
    },
    tied: "Several were right. The announcer comes first, then each to the left.",
    detective: (name: string) => `Detective ${name}`,
    right: "Right",
    wrong: "Wrong",
  },
  options: {
    deck: "Deck",
    decks: { usual: "As usual", basic: "Basic", advanced: "Advanced", grand: "Grand case" },
    notes: {
      usual: "Advanced for two players, basic for three or four, the grand case for five or six.",
      basic: "12 cards: six suspects, three weapons and three rooms.",
      advanced: "15 cards: it adds the pistol, the lounge and the library.",
      grand: "Our own addition, of 21 cards: six suspects, six weapons and nine rooms. It takes longer.",
    },
    alwaysGrand: "Five or six players always play the grand case, of 21 cards.",
    afterAsking: "Ask and accuse in one turn",
    afterAskingNote: "Otherwise an accusation takes the place of the question.",
  },
  refusals: {
    not_your_turn: "It is not your turn.",
    you_are_out: "You are out: you only answer questions now.",
    same_card_twice: "Ask about two different cards.",
    not_in_deck: "That card is not in this game’s deck.",
    already_asked: "You have had your question: accuse, or end your turn.",
    ask_or_accuse: "Ask a question, or announce an accusation.",
    awaiting_answer: "A question is waiting for its answer.",
    nothing_to_show: "Nobody is waiting for you to show a card.",
    not_asked_for: "Show one of the two cards that were asked about.",
    not_in_hand: "You do not hold that card.",
    not_announced: "No accusation has been announced.",
    accusation_under_way: "An accusation is under way.",
    already_decided: "Announcing and joining are final.",
    still_deciding: "Wait until everyone has said whether they join.",
    not_accusing: "You did not join this accusation.",
    already_named: "You have made your accusation.",
  } satisfies Record<Reason, string>,
  ...coaching,
  rules,
};
