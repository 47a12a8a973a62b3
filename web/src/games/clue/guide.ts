/**
 * The first game, whose deal and partners' questions are set.
 *
 * Each step follows from what the learner has found out, and not from how many turns have gone by, so a wrong or
 * missed step is simply set again. What is taught stays on the screen until the learner's next move.
 */
import { signal } from "@preact/signals";
import type { ClueView, Move, Question } from "../../generated/clue";
import type { Guidance } from "../contract";
import { nameOf } from "./cards";
import { cardsIn, owes, picksOf, promptOf, setPicks } from "./picks";
import type { CardId, ClueTable } from "./types";
import { words } from "./words";

const FIRST: readonly CardId[] = ["candlestick", "knife"];
const BLUFF: readonly CardId[] = ["scarlet", "plum"];
const CRIME: readonly CardId[] = ["plum", "candlestick", "hall"];

const findsWeapon = ({ shown }: Question) => shown === "knife";
const findsSuspect = ({ cards, answerer }: Question) => answerer === null && cards.includes("plum");
const ownQuestions = (view: ClueView) => view.questions.filter(({ asker }) => asker === view.seat);

/** The question that the learner has yet to ask, if any. */
function nextQuestion(view: ClueView): readonly CardId[] | null {
  const asked = ownQuestions(view);
  if (!asked.some(findsWeapon)) return FIRST;
  return asked.some(findsSuspect) ? null : BLUFF;
}

/** The prompt at which the guide last held a move back. */
const heldAt = signal<string | null>(null);

/**
 * Stops a move that would cut the lesson short, and says whether it did. A wrong accusation loses its wrong cards.
 * An early announcement is stopped once a turn: a learner who insists has left the lesson, and is stopped no more.
 */
export function holdsBack(table: ClueTable, move: Move): boolean {
  if (!table.lesson) return false;
  const right = cardsIn(move).filter((card) => CRIME.includes(card));
  const isReady = nextQuestion(table.view) === null;
  const isWrong = move.type === "accuse" && isReady && right.length < CRIME.length;
  const isEarly = move.type === "announce" && !isReady && heldAt.value !== promptOf(table);
  if (!isWrong && !isEarly) return false;
  if (isWrong) setPicks(table, right);
  heldAt.value = promptOf(table);
  return true;
}

/** Points at a card to put back, or else at those still to be picked, and at last at the button. */
function picking(table: ClueTable, text: string, cards: readonly CardId[], button: string): Guidance {
  const picks = picksOf(table) ?? [];
  const stray = picks.find((card) => !cards.includes(card));
  if (stray) return { text: words().guide.putBack(nameOf(stray)), point: [`file-${stray}`] };
  const left = cards.filter((card) => !picks.includes(card));
  return { text, point: left.length > 0 ? left.map((card) => `file-${card}`) : [button] };
}

/** What the learner's latest question has shown. */
function finding({ view, name }: ClueTable): Required<Guidance> {
  const say = words().guide;
  const latest = ownQuestions(view).pop();
  if (latest && findsWeapon(latest)) return { text: say.weapon(name(1)), point: ["file-candlestick"] };
  if (latest && findsSuspect(latest)) return { text: say.suspect, point: ["file-plum"] };
  return { text: say.otherQuestion, point: [] };
}

function ownTurn(table: ClueTable, held: boolean): Guidance {
  const say = words().guide;
  const cards = nextQuestion(table.view);
  if (!cards) return { text: say.announce, point: ["announce"] };
  const turns = ownQuestions(table.view).length;
  const lesson = held ? say.tooEarly : ([say.envelope, say.room(table.name(2))][turns] ?? say.goOn);
  return picking(table, `${lesson} ${cards === FIRST ? say.ask : say.bluff}`, cards, "ask");
}

export function guide(table: ClueTable): Guidance | null {
  const { view } = table;
  const say = words().guide;
  const held = heldAt.value === promptOf(table);
  if (view.crime) return null;
  if (view.phase === "join") return { text: say.othersMayJoin };
  if (view.phase === "accuse") {
    const lesson = held ? say.wouldBeOut : nextQuestion(view) ? say.whisper : say.othersStayOut;
    return picking(table, `${lesson} ${say.name}`, CRIME, "accuse");
  }
  if (view.asking?.asker === view.seat) return { text: say.answering(table.name(1)) };
  if (!owes(table)) return finding(table);
  if (!view.asking) return ownTurn(table, held);
  const cards = view.asking.cards.filter((card) => view.hand.includes(card));
  return {
    text: `${finding(table).text} ${say.show(table.name(view.asking.asker), cards.map(nameOf))}`,
    point: cards.map((card) => `hand-${card}`),
  };
}
