/** A step in words, with all that it rests on. */
import type { DailyCase, Ground, Step } from "../../../generated/clue";
import { kindOf, nameOf } from "../cards";
import { type CaseFile, whoIs } from "../notebook/case-file";
import type { CardId } from "../types";
import { nameAt } from "./file";
import { words } from "./words";

function sayGround(file: CaseFile, { seat, holds, source, number }: Ground, cards: readonly string[]): string {
  const say = words().grounds;
  if (seat === null) return holds ? say.inCrime(cards) : say.faceUp(cards);
  if (holds) return say.held(whoIs(file, seat), cards);
  return source === "passed" ? say.passed(nameAt(file, seat), cards, number + 1) : say.lacks(nameAt(file, seat), cards);
}

/** One clause for each place, with all of its cards. */
function byPlace(file: CaseFile, grounds: readonly Ground[]): string[] {
  const firsts = grounds.filter((ground) => ground === grounds.find(({ seat }) => seat === ground.seat));
  return firsts.map((first) => {
    const cards = grounds.filter(({ seat }) => seat === first.seat).map(({ card }) => nameOf(card));
    return sayGround(file, first, cards);
  });
}

/** Those who lack a step's card. Neighbours who lack it for one reason share the note that gives it. */
function lacking(file: CaseFile, { grounds }: Step): string[] {
  const say = words().grounds;
  const lacks = grounds.filter(({ seat }) => seat !== null);
  const notes = lacks.map(({ source, number }) => (source === "passed" ? say.question(number + 1) : say.noRoom));
  return lacks.map(({ seat }, index) => {
    const name = nameAt(file, seat);
    return notes[index] === notes[index + 1] ? name : `${name} (${notes[index]})`;
  });
}

export function sayStep(daily: DailyCase, file: CaseFile, step: Step): string {
  const say = words().steps;
  const cards = step.cards.map(nameOf);
  const card = cards[0] ?? "";
  const kind = kindOf(step.cards[0] as CardId);
  const name = nameAt(file, step.seat);
  const size = daily.hand_sizes[step.seat ?? 0] ?? 0;
  const cited = step.grounds.map((ground) => nameOf(ground.card));
  const shows = step.questions.map((index) => ({
    question: index + 1,
    cards: file.questions[index]?.cards.map(nameOf) ?? [],
  }));

  switch (step.rule) {
    case "nobody_holds":
      return say.nobodyHolds(card, lacking(file, step));
    case "last_of_kind":
      return say.lastOfKind(card, kind, byPlace(file, step.grounds));
    case "only_one_left":
      return shows.map((show) => say.onlyOneLeft(name, card, show, byPlace(file, step.grounds).join())).join();
    case "only_place":
      return say.onlyPlace(
        name,
        card,
        cited[step.grounds.findIndex(({ seat }) => seat === null)] ?? "",
        lacking(file, step),
      );
    case "hand_full":
    case "hand_spoken_for":
      return say.handFull(name, size, cited, shows, cards);
  }
}
