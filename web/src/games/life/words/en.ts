import type { Reason } from "../../../generated/life";
import { count, list, number } from "../../../words/grammar";
import type { Who } from "../types";
import deeds from "./en-deeds";
import pages from "./en-pages";
import tale from "./en-tale";
import tell from "./en-tell";

const subject = (who: Who) => who ?? "You";
const whose = (who: Who) => (who ? `${who}’s` : "your");
const them = (people: readonly Who[]) => list(people.map((who) => who ?? "you"));
const cards = (value: number) => count(value, "card", "cards");
const aCard = (sign: string | null) => (sign ? `a card with the ${sign} icon` : "any card");
const newest = (sign: string | null) => (sign ? `newest card with the ${sign} icon` : "newest card");

export default {
  comma: ", ",
  quoted: (title: string) => `“${title}”`,
  points: (points: number) => count(points, "point", "points"),
  oneMoment: "One moment.",
  kinds: { family: "Family", career: "Career", house: "House", adventure: "Adventure", event: "Event" },
  signs: {
    heart: "heart",
    pet: "pet",
    work: "work",
    study: "study",
    home: "home",
    garden: "garden",
    travel: "travel",
    art: "art",
  },
  lifestyles: {
    family_first: "Family first",
    career_minded: "Career minded",
    luxury_lover: "Luxury lover",
    thrill_seeker: "Thrill seeker",
  },
  locks: {
    needs_degree: "Degree",
    needs_house: "House",
    cannot_afford: "Cost",
    no_effect: "No use",
    only_an_answer: "Keep",
  },
  verbs: {
    discard: "Discard",
    remove: "Burn",
    steal: "Steal",
    return: "Undo",
    recover: "Take",
    find: "Find",
    draw: "Draw 3",
    insurance: "Block",
  },
  effects: {
    discard: (_sign: string | null, _everyone: boolean) => "Everyone else discards a card of their choice.",
    remove: (sign: string | null, everyone: boolean) =>
      everyone ? `Each rival’s story loses its ${newest(sign)}.` : `Discard ${aCard(sign)} from a rival’s story.`,
    steal: (sign: string | null, everyone: boolean) =>
      `Move ${everyone ? `each rival’s ${newest(sign)}` : `${aCard(sign)} from a rival’s story`} to your story.`,
    return: (sign: string | null, everyone: boolean) =>
      `Send ${everyone ? `each rival’s ${newest(sign)}` : `${aCard(sign)} in a rival’s story`} back to their hand.`,
    recover: (sign: string | null, _everyone: boolean) =>
      `Take ${sign ? aCard(sign) : "any card but an event"} from the discards into your hand.`,
    find: (sign: string | null, _everyone: boolean) =>
      `Put ${sign ? aCard(sign) : "any card but an event"} from the discards into your story, for nothing.`,
    draw: (_sign: string | null, _everyone: boolean) => "Draw three cards.",
    insurance: (_sign: string | null, _everyone: boolean) => "It cancels an event that is played against you.",
  },
  about: {
    degree: "Degree",
    improvement: "Improvement",
    signs: (signs: string) => `For goals it counts as ${signs}.`,
    opensCareers: "It opens every career that needs a degree.",
    salary: (salary: number) => `Salary ${number(salary)}: you may draw ${cards(salary)} in a turn.`,
    cost: (cost: number): string =>
      cost > 1
        ? "It costs two other cards from your hand, and scores double."
        : "It costs one other card from your hand.",
    needs: { degree: "It needs a degree in your story.", house: "It needs a house in your story." },
    lifestyle: (rates: string) => `Your secret lifestyle. Each card in your story scores by its type: ${rates}.`,
    pile: "Instead of playing a card, draw up to your salary. The game ends when this pile runs out.",
  },
  table: {
    cards,
    pile: "Pile",
    discards: "Discards",
    allDiscards: "The discards",
    left: (left: number) => `${cards(left)} in the draw pile`,
    draw: (value: number) => `Draw ${number(value)}`,
    putBack: "Put back",
    blank: "Once upon a time…",
    noCards: "No cards yet.",
    emptyHand: "Your hand is empty.",
    salary: (salary: number) => `Salary ${number(salary)}`,
    storyOf: (name: string, titles: string) => `${name}’s story${titles && `: ${titles}`}`,
    holds: (titles: string) => (titles ? `In hand: ${titles}` : "An empty hand"),
    means: (salary: number, held: number) => `Salary ${number(salary)}, with ${cards(held)} in hand.`,
    known: (titles: string) => `Everyone saw ${titles} go into that hand.`,
  },
  goal: {
    outOf: "/",
    title: (title: string, points: number, icons: string) => `${title}, ${number(points)} points for ${icons}`,
    icons: (value: number, sign: string) => `${number(value)} ${sign}`,
    lacks: (who: Who, icons: string) =>
      icons ? `${who ? `${who} needs` : "You need"} ${icons}.` : `${who ? `${who} has` : "You have"} them all.`,
    takenBy: (who: Who) => `${subject(who)} reached it, and nothing can take it away.`,
    reached: (name: string) => `${name} did it!`,
  },
  question: {
    against: (who: Who, targets: readonly Who[]) => `${subject(who)} against ${them(targets)}`,
    discard: "A card must go from each hand.",
    remove: (titles: string) => `${titles} will be discarded.`,
    steal: (titles: string, to: Who) => `${titles} will join ${whose(to)} story.`,
    return: (titles: string) => `${titles} will leave the story.`,
    secondsLeft: (seconds: number) => `${count(seconds, "second", "seconds")} left to answer`,
    insure: "Insurance!",
    allow: "Let it happen",
  },
  status: {
    act: "Your turn: play a card, or draw from the pile.",
    onlyDraw: "Your turn: draw from the pile.",
    pay: (left: number) => `Tap ${cards(left)} in your hand to pay with.`,
    aim: "Which card? Choose among those that are lit.",
    confirm: "Tap the card again to play it.",
    answer: "An event against you! Will you use Insurance?",
    answered: "You have answered. One moment.",
    answering: "Will anyone use Insurance?",
    forfeit: "An event takes a card from your hand: tap one to discard.",
    discard: (left: number) => `You may keep seven cards: tap ${number(left)} to discard.`,
    claim: "You have reached a goal! Tap it to take it.",
    turnOf: (name: string) => `It is ${name}’s turn.`,
    forfeiting: (names: readonly string[]) => `Waiting for ${list(names)} to discard.`,
    claiming: (name: string) => `${name} has reached a goal!`,
    discarding: (name: string) => `${name} is discarding down to seven cards.`,
  },
  refusals: {
    not_your_turn: "It is not your turn.",
    play_or_draw: "Play a card, or draw.",
    answer_first: "An event is waiting for its answers.",
    discard_first: "Cards must be discarded first.",
    claim_first: "Take your goal first.",
    not_in_hand: "That card is not in your hand.",
    needs_degree: "Your story has no degree yet.",
    needs_house: "Your story has no house yet.",
    cannot_afford: "You have too few other cards to pay for it.",
    no_effect: "It would do nothing just now.",
    only_an_answer: "Keep it until an event is played against you.",
    wrong_payment: "Pay exactly its cost, with other cards from your hand.",
    wrong_target: "This event cannot touch that card.",
    over_salary: "You cannot draw more than your salary.",
    too_few_left: "The draw pile does not have that many cards.",
    no_such_goal: "That goal is not in the middle.",
    goal_out_of_reach: "Your story lacks some of its icons.",
    wrong_discard: "Discard exactly as many cards as you owe.",
    not_asked: "Nothing is being asked of you.",
    already_answered: "You have answered already.",
    no_insurance: "You hold no Insurance.",
  } satisfies Record<Reason, string>,
  deeds,
  tell,
  tale,
  ...pages,
};
