/** Counting the cards: the hand under the guard's magnifier, as a fan of backs with no number on it. */
import ear from "icon:ear-bold";
import { useEffect, useMemo } from "preact/hooks";
import { IconButton } from "../../pieces/button";
import { CardBack } from "../../pieces/card";
import { classes } from "../../pieces/classes";
import { useNotes } from "../../pieces/hooks";
import { explain } from "../../pieces/notices";
import { Portrait } from "../../pieces/portrait";
import { watched } from "./seats";
import { tickOut } from "./ticks";
import { secondsOf } from "./timers";
import type { MothTable } from "./types";
import { spreadUnevenly } from "./uneven";
import { words } from "./words";
import "./lens.css";

/** In degrees: the tilt of the two outer cards, and how far any other is askew. */
const TILT = 12;
const ASKEW = 5;

function layOut(cards: number) {
  return spreadUnevenly(cards).map((place, index) => {
    const side = 2 * place - 1;
    const askew = index === 0 || index === cards - 1 ? 0 : 2 * Math.random() - 1;
    return { place, tilt: side * TILT + askew * ASKEW, drop: side * side + askew / 2 };
  });
}

interface FanProps {
  table: MothTable;
  cards: number;
  /** What the count should be. */
  due: number;
  ticks: boolean;
}

function Fan({ table, cards, due, ticks }: FanProps) {
  const layout = useMemo(() => layOut(cards), []);
  useEffect(() => {
    if (!ticks) return;
    const places = layout.map(({ place }) => place);
    return tickOut(places, due, secondsOf(table, "reach") ?? Number.POSITIVE_INFINITY);
  }, [ticks]);
  return (
    <div class="moth-fan" role="img" aria-label={words().lens.cards(cards)} style={{ "--due": due }} data-testid="fan">
      {layout.map(({ place, tilt, drop }, index) => (
        <span key={index} style={{ "--place": place, "--tilt": `${tilt}deg`, "--drop": drop }}>
          <CardBack />
        </span>
      ))}
    </div>
  );
}

export function Lens({ table, seat }: { table: MothTable; seat: number }) {
  const { view } = table;
  const say = words().lens;
  const [byEar, setByEar] = useNotes("moth.by-ear", false);
  const due = view.hand_sizes[seat] ?? 0;
  const dips = view.dipping.includes(seat) && !table.paused;
  // A pause is no time to count in. The fan of a player who was only just tapped is still on its way.
  const cards = table.paused || watched(table) !== view.watching ? null : view.fan;

  function toggleEar() {
    setByEar(!byEar);
    if (!byEar) explain({ title: say.byEar, text: say.aboutByEar });
  }

  return (
    <div class={classes("moth-lens", dips && "dips")} data-urgent="" data-anchor="fan">
      <p data-urgent="">
        <Portrait index={table.players[seat]?.portrait ?? 0} />
        <span class="unseen">{table.name(seat)}</span> {say.due(due)}
      </p>
      {cards != null && (
        // Any change lays all the cards out anew, so no card is seen to leave.
        <Fan key={`${seat}.${dips}.${due}.${cards}`} table={table} cards={cards} due={due} ticks={byEar && dips} />
      )}
      <IconButton icon={ear} label={say.byEar} pressed={byEar} testId="by-ear" onClick={toggleEar} />
    </div>
  );
}
