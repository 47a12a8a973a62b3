import type { Impossible } from "../../../generated/clue";
import { count, list, number } from "../../../words/grammar";
import type { Who } from "../types";

const why: Record<Impossible["why"], (who: Who, cards: readonly string[]) => string> = {
  whole_kind: (_who, cards) => `One of ${list(cards)} must be in the crime.`,
  passed_but_holds: (who, cards) => `${who ?? "You"} cannot have passed on ${list(cards)}.`,
  cannot_hold_shown: (who, cards) => `${who ?? "You"} cannot have shown ${list(cards)}.`,
  holds_none: (who, cards) => `${who ?? "You"} cannot have shown ${list(cards, "or")}.`,
  no_deal: () => "No deal fits it together with the entries before it.",
};

export default {
  me: "Me",
  player: (seat: number) => `Player ${number(seat)}`,
  undo: "Undo",
  undone: {
    question: (question: number) => `Question ${number(question)} is taken back.`,
    removal: "The question that you removed is back.",
    mark: "Your last mark is taken back.",
    newGame: "The game before is back.",
  },
  table: {
    about:
      "Playing with real cards? Enter your hand and each question, and this keeps your case file and works out the odds.",
    deck: "Which game?",
    decks: { basic: "Basic", advanced: "Advanced", grand: "Grand", board: "Board game" },
    deckNote: (cards: number, asked: number) => `${number(cards)} cards, with ${number(asked)} in a question.`,
    seats: "How many players?",
    people: "In order of play, and the cards in each hand",
    name: (called: string) => `Name of ${called}`,
    portrait: (called: string) => `${called}: another portrait`,
    cards: (called: string) => `${called}: cards in hand`,
    fewer: (called: string) => `${called}: one card fewer`,
    more: (called: string) => `${called}: one card more`,
    leftOver: (cards: number) =>
      cards > 0
        ? `Face up: ${count(cards, "card", "cards")}. If all were dealt, add to the larger hands.`
        : "Every card is dealt.",
    noneFaceUp: "Every card is dealt, so those that you entered as face up will be cleared.",
    tooMany: (cards: number) => `The hands hold ${count(cards, "card", "cards")} more than there are.`,
    sameName: (name: string) => `Two players are called ${name}. Give one of them another name.`,
    next: "Next: my hand",
  },
  correction: {
    about: "Questions and marks stay with their players. Who passed is worked out again from this order.",
    earlier: (name: string) => `Move ${name} up`,
    later: (name: string) => `Move ${name} down`,
    remove: (name: string) => `Remove ${name}`,
    loses: (name: string, questions: string, many: number) =>
      `${name} asked or answered ${many === 1 ? "question" : "questions"} ${questions}, which will be removed too. ` +
      "Undo brings it all back.",
    add: "Add a player",
    done: "Done",
  },
  cards: {
    hand: (picked: number, wanted: number) => `Tap the cards in your hand: ${number(picked)} of ${number(wanted)}.`,
    faceUp: (picked: number, wanted: number) =>
      `Tap the cards that lie face up: ${number(picked)} of ${number(wanted)}.`,
    held: "That one is in your hand.",
    next: "That is all of them",
  },
  entry: {
    cards: (question: number, who: Who, cards: number) =>
      `Question ${number(question)}: ${who ? `${who} asks` : "you ask"}. Tap the ${number(cards)} cards.`,
    answerer: (asker: Who) => `Who showed ${asker ?? "you"} a card?`,
    shown: (who: Who) => `Which card did ${who ?? "you"} show?`,
    nobody: "Nobody",
    forgotten: "Not sure",
  },
  play: {
    entries: "Questions so far",
    none: "None yet. Whoever sits between the asker and the one who shows is taken to have passed.",
    remove: (question: number) => `Remove question ${number(question)}`,
    changeHand: "Correct my hand",
    changePlayers: "Correct the players",
    newGame: "New game",
    noOdds: "The server cannot be reached, so no odds for now. Go on: your entries are kept.",
    tooMuch: "These notes are too long to count. Remove some questions.",
  },
  impossible: {
    ofHand: "These cards cannot be right.",
    ofQuestion: (question: number) => `Question ${number(question)} cannot be true.`,
    why,
  },
};
