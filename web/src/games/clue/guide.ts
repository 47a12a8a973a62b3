/** The first game. Its deal and its partners' questions are set, so each step knows what has been learned. */
import type { Guidance } from "../contract";
import { owes, picksOf } from "./picks";
import { status } from "./telling";
import type { CardId, ClueTable } from "./types";
import { words } from "./words";

const FIRST: readonly CardId[] = ["candlestick", "knife"];
const BLUFF: readonly CardId[] = ["scarlet", "plum"];
const CRIME: readonly CardId[] = ["plum", "candlestick", "hall"];

/** The cards that are still to be picked, and then the button. */
function picking(table: ClueTable, cards: readonly CardId[], button: string): string[] {
  const left = cards.filter((card) => !picksOf(table)?.includes(card));
  return left.length > 0 ? left.map((card) => `file-${card}`) : [button];
}

function hasStrayed({ view }: ClueTable): boolean {
  const asked = view.questions.filter(({ asker }) => asker === view.seat);
  const script = [FIRST, BLUFF];
  const early = view.accusers.length > 0 && asked.length < script.length;
  return early || script.some((cards, index) => asked[index]?.cards.some((card) => !cards.includes(card)));
}

export function guide(table: ClueTable): Guidance | null {
  const { view } = table;
  const say = words().guide;
  const [left, right] = [table.name(1), table.name(2)];
  const mine = owes(table);
  const asked = view.questions.length;
  if (view.crime) return null;
  if (hasStrayed(table)) return { text: mine && view.phase === "ask" ? say.onYourOwn : status(table).text };

  if (view.phase === "join") return { text: say.othersMayJoin };
  if (view.phase === "accuse") return { text: say.name, point: picking(table, CRIME, "accuse") };
  if (asked === 0) {
    return mine ? { text: say.ask, point: picking(table, FIRST, "ask") } : { text: say.answering(left) };
  }
  if (asked < 3) {
    if (mine) return { text: say.choose(right), point: ["hand-scarlet", "hand-rope"] };
    return { text: say.weapon(left), point: ["file-candlestick"] };
  }
  if (asked === 3) return { text: say.bluff(right), point: picking(table, BLUFF, "ask") };
  if (mine && view.phase === "ask") return { text: say.announce, point: ["announce"] };
  if (mine) return asked === 4 ? { text: say.show(left), point: ["hand-kitchen"] } : { text: status(table).text };
  return asked === 4 ? { text: say.suspect, point: ["file-plum"] } : { text: say.pencil, point: ["pencil"] };
}
