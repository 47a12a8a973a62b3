/** What a tap on the pile is: a slap, a slap that is too late and costs nothing, or one that is too soon and locks. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MothView } from "../../generated/moth";
import { announce, toast } from "../../pieces/notices";
import { sound } from "../../pieces/sounds";
import type { PartProps } from "./intent";
import { find, kindOf } from "./types";
import { whyNot } from "./why-not";
import { words } from "./words";

export const LOCK_MS = 1000;
/** A hand that is on its way to a mosquito may land this long after another card has covered it. */
const GRACE_MS = 1000;
/** More taps than this, once play has gone on, are drumming for the next mosquito. */
const MOST_LATE_TAPS = 3;

/** A count that is 0 again a second after it last went up. */
function useSpell(): [number, () => void] {
  const [taps, setTaps] = useState(0);
  const timer = useRef(0);
  useEffect(() => () => clearTimeout(timer.current), []);
  function add() {
    setTaps((earlier) => earlier + 1);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setTaps(0), LOCK_MS);
  }
  return [taps, add];
}

/** Who played the mosquito that is on top. One that was turned up or thrown has no race, and so gives null. */
function mosquitoPlayer({ log, top }: MothView): number | null {
  const laid = [...log]
    .reverse()
    .find((event) => event.type === "played" || (event.type === "race_settled" && event.card));
  return laid?.type === "played" && kindOf(top) === "mosquito" ? laid.seat : null;
}

/** What this screen knows of the latest mosquito. */
function useMosquito(view: MothView) {
  const player = mosquitoPlayer(view);
  const mosquito = useRef({ slapped: false, lateTaps: 0, coveredAt: Number.NEGATIVE_INFINITY }).current;
  useLayoutEffect(() => {
    if (player === null) return;
    Object.assign(mosquito, { slapped: false, lateTaps: 0 });
    return () => {
      if (player !== view.seat && !mosquito.slapped) mosquito.coveredAt = performance.now();
    };
  }, [player, view.top]);
  return { player, mosquito };
}

export function useSlap({ table, intent }: PartProps) {
  const { view } = table;
  const say = words();
  const [falseStarts, addFalseStart] = useSpell();
  const [lateTaps, addLateTap] = useSpell();
  const { player, mosquito } = useMosquito(view);
  const slap = falseStarts === 0 ? find(table.legal, "slap") : undefined;

  function tooSoon() {
    table.falseStart("slap");
    addFalseStart();
    announce(say.tooSoon);
  }

  function tooLate() {
    addLateTap();
    announce(say.tooLate);
  }

  function tap() {
    if (slap) {
      mosquito.slapped = true;
      table.move({ ...slap, ms: intent.reaction() });
      return sound("slap");
    }
    if (view.phase !== "mosquito" && view.phase !== "gifts") {
      const isInSight = player !== null || performance.now() - mosquito.coveredAt < GRACE_MS;
      if (!isInSight || ++mosquito.lateTaps > MOST_LATE_TAPS) return tooSoon();
    }
    if (player === view.seat) toast(whyNot(view, "slap"));
    else if (!mosquito.slapped && falseStarts === 0) tooLate();
  }

  return { tap, canSlap: slap !== undefined, falseStarts, isLate: lateTaps > 0 && !slap && falseStarts === 0 };
}
