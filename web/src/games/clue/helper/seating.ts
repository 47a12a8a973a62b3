/** Corrections to who is playing. Questions and guesses stay with the people that they were about. */
import { reseated } from "../notebook/marks";
import { type Box, dealtOf, freePortrait, ME, type Person } from "./box";

const seatsOf = ({ people }: Box) => people.map((_, seat) => seat);

/** `seats` gives the old seat of each player, or null for a newcomer. */
function reseat(box: Box, seats: readonly (number | null)[]): Box {
  const numbered = box.people.map((person, seat) => ({ number: seat + 1, ...person }));
  const number = [2, 3, 4, 5, 6].find((free) => !numbered.some((person) => person.number === free));
  const newcomer: Person = { name: "", number, portrait: freePortrait(box.people), cards: 1 };
  const people = seats.map((old) => (old === null ? undefined : numbered[old]) ?? newcomer);
  const questions = box.questions.flatMap((question) => {
    const asker = seats.indexOf(question.asker);
    const answerer = question.answerer === null ? null : seats.indexOf(question.answerer);
    return asker === -1 || answerer === -1 ? [] : { ...question, asker, answerer };
  });
  return { ...box, people, questions, marks: reseated(box.marks, seats), draft: undefined };
}

/** One's own hand and the face-up cards were seen, so they stay. The others share the rest evenly. */
function shareOut(box: Box): Box {
  const rest = dealtOf(box.deck) - (box.people[ME]?.cards ?? 0) - box.faceUp.length;
  const cards = Math.max(1, Math.floor(rest / (box.people.length - 1)));
  return { ...box, people: box.people.map((person, seat) => (seat === ME ? person : { ...person, cards })) };
}

export function withSwapped(box: Box, one: number, other: number): Box {
  const swap = (seat: number) => (seat === one ? other : seat === other ? one : seat);
  return reseat(box, seatsOf(box).map(swap));
}

export const withNewcomer = (box: Box): Box => shareOut(reseat(box, [...seatsOf(box), null]));

export function without(box: Box, gone: number): Box {
  const staying = seatsOf(box).filter((seat) => seat !== gone);
  return shareOut(reseat(box, staying));
}

/** The questions that cannot stay without this player, counted from 1. */
export const questionsOf = ({ questions }: Box, seat: number): number[] =>
  questions.flatMap(({ asker, answerer }, index) => (asker === seat || answerer === seat ? index + 1 : []));
