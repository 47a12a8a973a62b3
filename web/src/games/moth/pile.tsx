/** The played cards: one big target that takes a tap at any time, as the finger lands. */
import lock from "icon:lock-fill";
import hand from "picture:raised-back-of-hand-medium-light";
import { useEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../pieces/classes";
import { obstacle } from "../../pieces/control";
import { announce, explain, toast } from "../../pieces/notices";
import { Icon, Picture } from "../../pieces/picture";
import { useIsCovered } from "../../pieces/sheet";
import { sound } from "../../pieces/sounds";
import { list, number } from "../../words/grammar";
import { cardName, explanationOf, Shown } from "./cards";
import type { PartProps } from "./intent";
import { find, type MothTable, settingsOf } from "./types";
import { words } from "./words";
import "./pile.css";

const LOCK_MS = 1000;
const CARDS_SHOWN = 4;
const TILTS = [-9, 7, -4, 11, -12, 5];

/** Counts the false starts of one spell of drumming, and is 0 again a second after the last. */
function useLock(): [number, () => void] {
  const [starts, setStarts] = useState(0);
  const timer = useRef(0);
  useEffect(() => () => clearTimeout(timer.current), []);
  function falseStart() {
    setStarts((earlier) => earlier + 1);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setStarts(0), LOCK_MS);
  }
  return [starts, falseStart];
}

function Cards({ table: { view, sending } }: { table: MothTable }) {
  const first = Math.max(0, view.pile.length - CARDS_SHOWN);
  const hands = find(sending, "slap") && view.seat !== null ? [...view.slapped, view.seat] : view.slapped;
  return (
    <>
      {view.pile.slice(first).map((card, index) => {
        const depth = first + index;
        const isTop = depth === view.pile.length - 1;
        const style = isTop ? undefined : { transform: `rotate(${TILTS[depth % TILTS.length]}deg)` };
        return (
          <span key={`${depth}.${card}`} class="moth-played" style={style} data-anchor={isTop ? "top" : undefined}>
            <Shown card={card} />
          </span>
        );
      })}
      {[...new Set(hands)].map((seat) => {
        const fromNearest = (seat - (view.seat ?? 0) + view.players) % view.players;
        return (
          <span key={seat} class="moth-slapper" style={{ "--from": `${(fromNearest / view.players) * 360}deg` }}>
            <Picture of={hand} />
          </span>
        );
      })}
    </>
  );
}

function Caption({ table: { view } }: { table: MothTable }) {
  const say = words();
  if (!view.race_open) return <span class="moth-caption">{say.fits(list(view.fitting.map(number), "or"))}</span>;
  const { mosquito_seconds, cockroach_seconds } = settingsOf(view);
  const slapping = view.phase === "mosquito";
  return (
    <span key={view.turns} class="moth-caption racing">
      {slapping ? say.slap : say.throw}
      <span class="moth-fuse" style={{ animationDuration: `${slapping ? mosquito_seconds : cockroach_seconds}s` }} />
    </span>
  );
}

export function Pile({ table, intent }: PartProps) {
  const { view } = table;
  const say = words();
  const [starts, falseStart] = useLock();
  const covered = useIsCovered();
  const pressed = useRef(false);
  const slap = find(table.legal, "slap");
  const tellCard = () => explain(explanationOf(view.top));

  function tap() {
    const stop = obstacle.peek();
    if (table.mode !== "play") tellCard();
    else if (stop) toast(stop);
    else if (slap && !starts) {
      table.move({ ...slap, ms: intent.reaction() });
      sound("slap");
    } else if (view.phase === "mosquito" && view.turn === view.seat) toast(say.refusals.own_mosquito);
    else if (view.phase !== "mosquito" && view.phase !== "gifts") {
      table.falseStart("slap");
      falseStart();
      announce(say.tooSoon);
    }
  }

  return (
    <button
      type="button"
      class={classes("control moth-pile", view.race_open && view.phase, table.hint?.type === "slap" && "hinted")}
      data-anchor="pile"
      data-move={slap && !starts && !covered ? "" : undefined}
      onPointerDown={(event) => {
        pressed.current = event.button === 0;
        if (pressed.current) tap();
      }}
      onClick={(event) => {
        if (!pressed.current || event.detail === 0) tap();
        pressed.current = false;
      }}
      onKeyDown={(event) => {
        if (event.key === "?" || event.key === "؟") tellCard();
      }}
      onContextMenu={(event) => {
        event.preventDefault();
        tellCard();
      }}
    >
      <span class="unseen">{say.pile(cardName(view.top))}</span>
      <span class="moth-pile-cards">
        <Cards table={table} />
        {starts > 0 && (
          <span key={starts} class="moth-lock" data-testid="lock">
            <Icon of={lock} />
            {say.tooSoon}
            <span class="moth-fuse" style={{ animationDuration: `${LOCK_MS}ms` }} />
          </span>
        )}
      </span>
      <Caption table={table} />
    </button>
  );
}
