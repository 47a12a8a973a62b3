/** A round's best escapes, acted out one after another. Each scene ends as a still picture that tells it all. */
import next from "icon:caret-right-bold";
import beetle from "picture:beetle";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Escape, RoundEnded } from "../../../generated/moth";
import { IconButton } from "../../../pieces/button";
import { CardBack } from "../../../pieces/card";
import { classes } from "../../../pieces/classes";
import { Picture } from "../../../pieces/picture";
import { Portrait } from "../../../pieces/portrait";
import lamp from "../art/lamp.svg";
import glass from "../art/magnifier.svg";
import { cardName, Shown } from "../cards";
import { useRoom } from "../room";
import { type MothTable, who } from "../types";
import { words } from "../words";
import { bestEscapes, daringOf, SCENE_MS } from "./escapes";
import "./replay.css";

const MOST_BACKS = 6;
const STAGE_EMS = { across: 22, down: 10.4 };

/** The room that a scene is acted in, which sets the size of everything in it. */
function Stage({ kind, children }: { kind: string; children: ComponentChildren }) {
  const [box, { width, height }] = useRoom<HTMLDivElement>();
  const em = Math.min(width / STAGE_EMS.across, height / STAGE_EMS.down);
  return (
    <div ref={box} class={`moth-scene ${kind}`} style={{ "--em": `${em}px` }} aria-hidden="true">
      {children}
    </div>
  );
}

function Scene({ table, slip }: { table: MothTable; slip: Escape }) {
  const portrait = (seat: number) => <Portrait index={table.players[seat]?.portrait ?? 0} />;
  const backs = Math.min(slip.hand_size - 1, MOST_BACKS);
  return (
    <Stage kind={daringOf(slip)}>
      <div class="moth-scene-guard">
        {portrait(slip.guard)}
        <Picture of={beetle} />
      </div>
      <div class="moth-scene-cheat">{portrait(slip.seat)}</div>
      <div class="moth-scene-cloth" />
      <img class="moth-scene-lamp" src={lamp} alt="" />
      <div class="moth-scene-hand">
        {Array.from({ length: backs }, (_, index) => (
          <span key={index} style={{ transform: `rotate(${(index - (backs - 1) / 2) * 13}deg)` }}>
            <CardBack />
          </span>
        ))}
      </div>
      <img class="moth-scene-glass" src={glass} alt="" />
      <div class="moth-scene-card moth-small">
        <CardBack />
        <Shown card={slip.card} />
      </div>
      <b class="moth-scene-saved">{words().replay.saved(slip.penalty)}</b>
    </Stage>
  );
}

function NoEscapes() {
  return (
    <div class="moth-replay" data-testid="replay">
      <Stage kind="honest">
        <div class="moth-scene-guard">
          <Picture of={beetle} />
        </div>
        <div class="moth-scene-cloth" />
        <img class="moth-scene-lamp" src={lamp} alt="" />
      </Stage>
      <p>{words().replay.none}</p>
    </div>
  );
}

export function Replay({ table, ended }: { table: MothTable; ended: RoundEnded }) {
  const say = words().replay;
  const escapes = bestEscapes(ended);
  // Whoever steps through the scenes by hand is left to do so.
  const [{ played, byHand }, setPlace] = useState({ played: 0, byHand: false });
  useEffect(() => {
    if (byHand || played >= escapes.length - 1) return;
    const timer = setTimeout(() => setPlace({ played: played + 1, byHand }), SCENE_MS);
    return () => clearTimeout(timer);
  }, [played, byHand]);

  const slip = escapes[played % escapes.length];
  if (!slip) return <NoEscapes />;
  return (
    <div class="moth-replay" data-testid="replay">
      <Scene key={played} table={table} slip={slip} />
      <p>{say[daringOf(slip)](who(table, slip.seat), who(table, slip.guard), cardName(slip.card))}</p>
      <span class="moth-replay-dots">
        {escapes.length > 1 && escapes.map((other, index) => <i key={index} class={classes(other === slip && "on")} />)}
      </span>
      {table.mode !== "screen" && (
        <IconButton
          icon={next}
          directed
          label={escapes.length > 1 ? say.next : say.again}
          testId="next-escape"
          onClick={() => setPlace({ played: played + 1, byHand: true })}
        />
      )}
    </div>
  );
}
