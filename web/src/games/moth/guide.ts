/**
 * The lesson's guide. It goes by what the learner has yet to do, and not by the turn, so it asks again for a step that
 * was missed. Whatever it asks for waits for the learner. tests/coaching/moth/learner.py makes the same choices.
 */
import type { Guidance } from "../contract";
import { cardName } from "./cards";
import { byWorth, type CardId, find, kindOf, type MothTable, numberOf } from "./types";
import { words } from "./words";

const at = (card: CardId) => [`card-${card}`];

/** The cards that a type of move can be made with, the costliest first. */
const cardsTo = ({ legal }: MothTable, type: "play" | "give" | "throw" | "slip") =>
  byWorth(legal.flatMap((move) => (move.type === type ? [move.card] : [])));

function onGift(table: MothTable): Guidance | null {
  const { view, name } = table;
  const say = words().guide;
  const [card] = cardsTo(table, "give");
  if (!card) return find(table.legal, "keep") ? { text: words().status.noGift, point: ["keep"] } : null;
  if (view.asked === "gift") return { text: say.gift(name(view.slowest ?? 0), cardName(card)), point: at(card) };
  if (view.asked === "catch") return { text: say.catch(name(view.caught ?? 0), cardName(card)), point: at(card) };
  return { text: say.spider(cardName(card), name(2)), point: [...at(card), "seat-2"] };
}

function onRace(table: MothTable): Guidance | null {
  const { view } = table;
  const say = words().guide;
  const card = cardsTo(table, "throw").pop();
  if (view.asked === "slap") return { text: say.slap, point: ["top"] };
  if (card) return { text: say.throw(numberOf(view.top)), point: at(card) };
  if (view.phase !== "cockroach") return null;
  return { text: view.pledged ? say.thrown : say.nothingToThrow(numberOf(view.top)) };
}

/** The learner's own turn. A moth is kept for the lesson in cheating. */
function onTurn(table: MothTable): Guidance | null {
  const { view } = table;
  const say = words().guide;
  const cards = cardsTo(table, "play");
  const card = cards.find((fitting) => kindOf(fitting) !== "moth") ?? cards[0];
  if (view.asked === "draw") return { text: say.draw, point: ["take"] };
  if (!card) return null;
  if (view.turns === 0) return { text: say.first(numberOf(view.top), cardName(card)), point: at(card) };
  return { text: view.hand.length === 1 ? say.last : say.play(cardName(card)), point: at(card) };
}

/** A piece of news, and then the turn's move if it is the learner's turn. */
function beforeTurn(table: MothTable, news: string): Guidance {
  const turn = onTurn(table);
  return turn ? { ...turn, text: `${news} ${turn.text}` } : { text: news };
}

function onDip(table: MothTable, seat: number): Guidance {
  const { view, name } = table;
  const say = words().guide;
  const due = view.hand_sizes[seat] ?? 0;
  if (view.watching !== seat) return { text: say.lookBack(name(seat)), point: [`seat-${seat}`] };
  if (view.fan !== due) return { text: say.call(due), point: ["fan", `call-${seat}`] };
  const last = [...view.log].reverse().find(({ type }) => type === "called" || type === "dipped");
  const { text, point = [] } = beforeTurn(table, last?.type === "called" ? say.calledAFeint : say.allThere(due));
  return { text, point: ["fan", ...point] };
}

function asGuard(table: MothTable): Guidance | null {
  const { view, name } = table;
  const say = words().guide;
  const dipping = view.dipping.find((seat) => seat === view.watching) ?? view.dipping[0];
  if (dipping !== undefined) return onDip(table, dipping);
  if (view.turn !== view.seat) return { text: find(view.log, "dipped") ? say.others : say.othersWhileGuard };
  if (view.turns === 0 || view.phase !== "turn") return onTurn(table);
  return view.watching === null ? { text: say.watch(name(1)), point: ["seat-1"] } : { text: say.stare };
}

function asCheat(table: MothTable): Guidance | null {
  const { view, legal } = table;
  const say = words().guide;
  const fooled = find(view.log, "called", { seat: 0 });
  const isWatched = view.magnifier === view.seat;
  if (view.slipping) return { text: say.slipping };
  if (fooled && (view.reaches_paused || view.reaching || isWatched)) return { text: say.fooled };
  if (view.reaching) return { text: say.feinting };
  if (view.reaches_paused || view.magnifier === null) return { text: say.newGuard(table.name(view.guard)) };
  if (isWatched) return find(legal, "feint") ? { text: say.feint, point: ["feint"] } : onTurn(table);

  const [card] = cardsTo(table, "slip");
  if (card && view.vanished.length === 0) return { text: say.slip(cardName(card)), point: [...at(card), "slip"] };
  if (card && kindOf(card) === "moth") return { text: say.slipAgain, point: [...at(card), "slip"] };
  return view.slips_left === 0 ? beforeTurn(table, say.gotAway) : onTurn(table);
}

export function guide(table: MothTable): Guidance | null {
  const { view } = table;
  if (view.phase === "reveal" || table.paused) return null;
  const inRole = view.guard === view.seat ? asGuard : asCheat;
  return onGift(table) ?? onRace(table) ?? inRole(table);
}
