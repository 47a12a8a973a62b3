/** The status line: what the player is to do, or whom the table is waiting for. */
import { cardOf } from "./deck";
import { tell } from "./news";
import { isAsked, picksOf, toDiscard, wantOf } from "./picks";
import type { LifeTable } from "./types";
import { words } from "./words";

/** The status line holds two lines of about half this. */
const LONGEST_STATUS = 84;

/** What the player is to do now, if anything. */
function task(table: LifeTable): string | null {
  const { view } = table;
  const say = words().status;
  const { card, spent } = picksOf(table);
  const want = wantOf(table);
  if (isAsked(table)) return say.answer;
  if (toDiscard(table) > 0)
    return view.phase === "forfeit" ? say.forfeit : say.discard(toDiscard(table) - spent.length);
  if (view.turn !== view.seat) return null;
  if (view.phase === "claim") return say.claim;
  if (view.phase !== "act") return null;
  if (want && card) return want === "pay" ? say.pay(cardOf(view, card).cost - spent.length) : say[want];
  return view.hand_notes.some((note) => note.refusal === null) ? say.act : say.onlyDraw;
}

function waiting(table: LifeTable): string {
  const { view } = table;
  const say = words().status;
  const name = table.name(view.turn);
  if (view.phase === "answer") return view.answer ? say.answered : say.answering;
  if (view.phase === "forfeit")
    return say.forfeiting(view.to_discard.flatMap((owed, seat) => (owed ? table.name(seat) : [])));
  if (view.phase === "claim") return say.claiming(name);
  if (view.phase === "discard") return say.discarding(name);
  // The big screen has captions of its own.
  const [last] = table.mode === "screen" ? [] : view.log.slice(-1);
  const both = [last && tell(last, table), say.turnOf(name)].filter(Boolean).join(" ");
  return both.length <= LONGEST_STATUS ? both : say.turnOf(name);
}

function lastLine(table: LifeTable): string {
  for (const event of [...table.view.log].reverse()) {
    const line = tell(event, table);
    if (line) return line;
  }
  return "";
}

export function status(table: LifeTable): { text: string; mine: boolean } {
  if (table.view.result) return { text: lastLine(table), mine: false };
  const text = table.mode === "play" ? task(table) : null;
  return { text: text ?? waiting(table), mine: text !== null };
}
