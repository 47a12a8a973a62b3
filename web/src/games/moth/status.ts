import { words as shell } from "../../words";
import { list, number } from "../../words/grammar";
import { isDrawn, lastRace } from "./races";
import { find, type MothTable, numberOf, who } from "./types";
import { words } from "./words";

/** What the player has to do now, if anything. */
function task({ view, name, legal }: MothTable): string | null {
  const say = words().status;
  if (view.asked !== "catch" && find(legal, "throw")) return say.throw(numberOf(view.top));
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
  if (view.caught !== null) return say.caught(who(table, view.caught), name(view.guard));
  switch (view.phase) {
    case "reveal":
      return view.result ? say.over : say.reveal;
    case "mosquito":
      return say.mosquito;
    case "cockroach":
      return view.pledged ? say.thrown : say.cockroach(numberOf(view.top));
    case "gifts":
      return (isDrawn(lastRace(view)) ? say.lotFell : say.gifts)(who(table, view.slowest ?? 0));
    case "spider":
      return say.spiderOf(name(view.turn));
    case "turn":
      return [say.turnOf(name(view.turn)), view.seat !== null && view.magnifier === view.seat && say.staredAt]
        .filter(Boolean)
        .join(" ");
  }
}

export function status(table: MothTable): { text: string; mine: boolean } {
  const { view } = table;
  // Nobody may get ready for a race or a call while the others wait.
  if (table.paused) return { text: shell().refusals.paused, mine: false };
  const mine = table.mode === "play" ? task(table) : null;
  const [dipping] = view.dipping;
  const alarm =
    dipping !== undefined && !view.race_open && !view.calls_paused && words().status.dipping(table.name(dipping));
  // The line rings as it lights up, and a ring would tell the room of a dip or of a card to throw.
  return { text: alarm || mine || meanwhile(table), mine: table.mode === "play" && view.asked !== null };
}
