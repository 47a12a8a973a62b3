/** The played cards: one big target that takes a tap at any time, as the finger lands. */

import lock from "icon:lock-fill";
import hand from "picture:raised-back-of-hand-medium-light";
import { useRef } from "preact/hooks";
import { useIsBuilt } from "../../pieces/backstage";
import { CardBack } from "../../pieces/card";
import { classes } from "../../pieces/classes";
import { obstacle } from "../../pieces/control";
import { explain, toast } from "../../pieces/notices";
import { Icon, Picture } from "../../pieces/picture";
import { useIsCovered } from "../../pieces/sheet";
import { words as shell } from "../../words";
import { list, number } from "../../words/grammar";
import { cardName, explanationOf, Shown } from "./cards";
import { Fuse } from "./fuse";
import type { PartProps } from "./intent";
import { LOCK_MS, useSlap } from "./slap";
import { secondsOf } from "./timers";
import { find, type MothTable } from "./types";
import { words } from "./words";
import "./pile.css";

const CARDS_SHOWN = 4;
const TILTS = [-9, 7, -4, 11, -12, 5];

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

function Caption({ table }: { table: MothTable }) {
  const { view } = table;
  const say = words();
  if (!view.race_open) return <span class="moth-caption">{say.fits(list(view.fitting.map(number), "or"))}</span>;
  const slapping = view.phase === "mosquito";
  return (
    <span key={view.turns} class="moth-caption racing">
      {slapping ? say.slap : say.throw}
      <Fuse seconds={secondsOf(table, slapping ? "mosquito" : "cockroach")} />
    </span>
  );
}

export function Pile({ table, intent }: PartProps) {
  const { view } = table;
  const say = words();
  const slap = useSlap({ table, intent });
  const covered = useIsCovered();
  const isBuilt = useIsBuilt();
  const pressed = useRef(false);
  const tellCard = () => table.paused || explain(explanationOf(view.top));
  const race = view.race_open && !table.paused && view.phase;

  function tap() {
    const stop = obstacle.peek();
    if (table.mode !== "play") tellCard();
    else if (stop) toast(stop);
    else slap.tap();
  }

  return (
    <button
      type="button"
      class={classes("control moth-pile", race, table.hint?.type === "slap" && "hinted")}
      data-anchor="pile"
      data-urgent={race || view.asked === "play" ? "" : undefined}
      data-move={slap.canSlap && isBuilt && !covered ? "" : undefined}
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
      <span class="unseen">{table.paused ? shell().refusals.paused : say.pile(cardName(view.top))}</span>
      <span class="moth-pile-cards">
        {table.paused ? <CardBack /> : <Cards table={table} />}
        {slap.isLate && (
          <span class="moth-late" data-testid="late">
            {say.tooLate}
          </span>
        )}
        {slap.falseStarts > 0 && (
          <span key={slap.falseStarts} class="moth-lock" data-testid="lock">
            <Icon of={lock} />
            {say.tooSoon}
            <Fuse seconds={LOCK_MS / 1000} />
          </span>
        )}
      </span>
      {!table.paused && <Caption table={table} />}
    </button>
  );
}
