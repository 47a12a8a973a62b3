import type { RoundEnded } from "../../generated/moth";
import { words as shell } from "../../words";
import { list, number } from "../../words/grammar";
import { endingOf, raceWords, staredAt } from "./log";
import { isDrawn, lastRace } from "./races";
import { find, type MothTable, numberOf, who } from "./types";
import { words } from "./words";

/** What the player has to do now, if anything. */
function task({ view, name, legal, intermission }: MothTable): string | null {
  const say = words().status;
  if (view.asked !== "catch" && find(legal, "throw")) return say.throw(numberOf(view.top));
  if (!view.asked && view.phase === "cockroach" && intermission?.ready) return say.pass(numberOf(view.top));
  switch (view.asked) {
    case "play":
      return say.play(list(view.fitting.map(number), "or"));
    case "gift":
      if (find(legal, "keep")) return say.noGift;
      return (isDrawn(lastRace(view)) ? say.giftByLot : say.gift)(name(view.slowest ?? 0));
    case "catch":
      return say.catch(name(view.caught ?? 0));
    default:
      return view.asked && say[view.asked];
  }
}

function meanwhile(table: MothTable): string {
  const { view, name } = table;
  const say = words().status;
  const race = raceWords(table);
  if (view.caught !== null) return say.caught(who(table, view.caught), name(view.guard));
  switch (view.phase) {
    case "reveal":
      return endingOf(view.past_rounds[view.past_rounds.length - 1] as RoundEnded, table);
    case "mosquito":
      return race.mosquito;
    case "cockroach":
      return view.pledged ? race.thrown : race.cockroach(numberOf(view.top));
    case "gifts":
      return (isDrawn(lastRace(view)) ? say.lotFell : say.gifts)(who(table, view.slowest ?? 0));
    case "spider":
      return say.spiderOf(name(view.turn));
    case "turn":
      return [say.turnOf(name(view.turn)), view.seat !== null && view.magnifier === view.seat && staredAt(view)]
        .filter(Boolean)
        .join(" ");
  }
}

/** For the guard, while a hand that was seen to dip can be called on. It never says what the fan shows. */
function alarm({ view, name }: MothTable): string | null {
  const say = words().status;
  const seat = view.dipping.find((dipping) => dipping === view.watching) ?? view.dipping[0];
  if (seat === undefined || view.race_open || view.calls_paused) return null;
  const canCount = view.options.counting && seat === view.watching;
  return canCount ? say.count(name(seat), view.hand_sizes[seat] ?? 0) : say.dipping(name(seat));
}

/** Moves that answer nothing that the line asks for. */
const ASIDES = ["slip", "feint", "watch", "call"];

export function status(table: MothTable): { text: string; mine: boolean; stands: boolean } {
  const { view } = table;
  // Nobody may get ready for a race or a call while the others wait.
  if (table.paused) return { text: shell().refusals.paused, mine: false, stands: true };
  const mine = table.mode === "play" ? task(table) : null;
  const isAwaited = view.asked !== null || (view.race_open && Boolean(table.intermission?.ready));
  const warning = alarm(table);
  const stands = warning !== null || table.sending.every(({ type }) => ASIDES.includes(type));
  // The line rings as it lights up, and a ring would tell the room of a dip or of a card to throw.
  return { text: warning ?? mine ?? meanwhile(table), mine: table.mode === "play" && isAwaited, stands };
}
