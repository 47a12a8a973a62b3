/** The lesson's guide. It goes by the view, so a learner who strays from the set game still gets sound advice. */
import type { Guidance } from "../contract";
import { cardName } from "./cards";
import { type CardId, find, kindOf, type MothTable, numberOf } from "./types";
import { words } from "./words";

/** In the set game, the turns taken before the learner catches a cheat, and before they cheat themselves. */
const TURN_TO_CATCH = 3;
const TURN_TO_CHEAT = 6;
/** The cards that the set game needs spent in this order. */
const GIFTS: readonly CardId[] = ["ant-3", "mosquito-3", "spider-3"];

const at = (card: CardId | undefined) => (card ? [`card-${card}`] : []);

function onGift({ view, legal, name }: MothTable): Guidance | null {
  const say = words().guide;
  const card = GIFTS.find((gift) => find(legal, "give", { card: gift })) ?? find(legal, "give")?.card;
  if (!card) return null;
  if (view.asked === "gift") return { text: say.gift(name(view.slowest ?? 0), cardName(card)), point: at(card) };
  if (view.asked === "catch") return { text: say.catch(name(view.caught ?? 0), cardName(card)), point: at(card) };
  return { text: say.spider(cardName(card), name(2)), point: [...at(card), "seat-2"] };
}

function onRace({ view, legal }: MothTable): Guidance | null {
  const say = words().guide;
  const entry = find(legal, "throw", { card: "number-3" }) ?? find(legal, "throw");
  if (view.asked === "slap") return { text: say.slap, point: ["top"] };
  if (entry) return { text: say.throw(numberOf(view.top)), point: at(entry.card) };
  return view.phase === "cockroach" && view.pledged ? { text: say.thrown } : null;
}

function asGuard({ view, name }: MothTable): Guidance | null {
  const say = words().guide;
  const [dipping] = view.dipping;
  if (dipping !== undefined) return { text: say.call(name(dipping)), point: [`call-${dipping}`] };
  if (view.turns !== TURN_TO_CATCH || view.asked !== "play" || find(view.log, "dipped")) return null;
  return view.watching === null ? { text: say.watch(name(1)), point: ["seat-1"] } : { text: say.stare };
}

function asCheat({ view, legal }: MothTable): Guidance | null {
  const say = words().guide;
  const moth = view.hand.find((card) => kindOf(card) === "moth");
  if (view.slipping) return { text: say.slipping };
  if (view.turns < TURN_TO_CHEAT || !moth || view.hand.length === 1) return null;
  const fooled = find(view.log, "called", { seat: 0, card: null });
  if (fooled && (view.reaches_paused || view.reaching)) return { text: say.fooled };
  if (view.reaching) return { text: say.feinting };
  if (view.magnifier === view.seat) {
    return !fooled && view.asked && find(legal, "feint") ? { text: say.feint, point: ["feint"] } : null;
  }
  if (view.magnifier === null || !find(legal, "slip", { card: moth })) return null;
  return { text: view.vanished.length ? say.slipAgain : say.slip, point: [...at(moth), "slip"] };
}

function onTurn({ view, legal }: MothTable): Guidance | null {
  const say = words().guide;
  const card = find(legal, "play")?.card;
  if (view.asked === "draw") return { text: say.draw, point: ["take"] };
  if (card) {
    const name = cardName(card);
    if (view.turns === 0) return { text: say.first(numberOf(view.top), name), point: at(card) };
    if (view.hand.length === 1) return { text: say.last, point: at(card) };
    return { text: (view.vanished.length ? say.gotAway : say.play)(name), point: at(card) };
  }
  if (view.phase !== "turn" || view.turn === view.seat || view.turns >= TURN_TO_CHEAT) return null;
  return { text: view.guard === view.seat ? say.othersWhileGuard : say.others };
}

export function guide(table: MothTable): Guidance | null {
  const { view } = table;
  if (view.phase === "reveal" || table.paused) return null;
  const inRole = view.guard === view.seat ? asGuard : asCheat;
  return onGift(table) ?? onRace(table) ?? inRole(table) ?? onTurn(table);
}
