/** The end of a round: its best escapes, its score, and who is ready to go on. */
import check from "icon:check-bold";
import { useLayoutEffect, useState } from "preact/hooks";
import type { RoundEnded } from "../../../generated/moth";
import { BackstageContext, Part, useBackstage } from "../../../pieces/backstage";
import { classes } from "../../../pieces/classes";
import { MoveButton } from "../../../pieces/control";
import { Portrait } from "../../../pieces/portrait";
import { list } from "../../../words/grammar";
import { Fuse } from "../fuse";
import { useRoom } from "../room";
import { type MothTable, settingsOf } from "../types";
import { words } from "../words";
import { Hauls } from "./hauls";
import { Replay } from "./replay";
import "./reveal.css";

/** In heights: from this width, the replay is beside the score and not above it. */
const WIDE = 1.6;

/** The button appears where the hand was, and must not take a tap that was on its way to a card. */
const UNUSABLE_MS = 900;

interface RevealProps {
  table: MothTable;
  ended: RoundEnded;
  /** After the last round, leads on to the result. */
  showResult?: () => void;
}

function Awaited({ table, seats }: { table: MothTable; seats: readonly number[] }) {
  return (
    <p class="moth-awaited" data-testid="awaited">
      {seats.map((seat) => (
        <Portrait key={seat} index={table.players[seat]?.portrait ?? 0} />
      ))}
      <span>{words().reveal.awaited(list(seats.map(table.name)))}</span>
    </p>
  );
}

function Onward({ table, showResult }: Omit<RevealProps, "ended">) {
  const { view, intermission } = table;
  const say = words().reveal;
  const [isUsable, setUsable] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setUsable(true), UNUSABLE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (view.result) {
    return showResult && table.mode !== "screen" ? (
      <MoveButton use={isUsable && showResult} confirm="never" testId="see-result">
        {say.seeResult}
      </MoveButton>
    ) : null;
  }
  if (!intermission) return table.open ? null : <Fuse seconds={settingsOf(view).reveal_seconds} />;
  const others = intermission.awaited.filter((seat) => seat !== view.seat);
  return (
    <>
      {others.length < intermission.awaited.length && (
        <MoveButton icon={check} use={isUsable && intermission.ready} confirm="never" testId="ready">
          {say.ready}
        </MoveButton>
      )}
      {others.length > 0 && <Awaited table={table} seats={others} />}
    </>
  );
}

export function Reveal({ table, ended, showResult }: RevealProps) {
  const [box, { width, height }] = useRoom<HTMLElement>();
  const stage = useBackstage();
  const isBuilt = stage.isReady.value;
  const room = { "--width": `${width}px`, "--height": `${height}px`, "--players": ended.scores.length };
  return (
    <section
      ref={box}
      class={classes("moth-reveal staged", width > WIDE * height ? "wide" : "tall", !isBuilt && "backstage")}
      style={room}
      aria-label={words().reveal.title}
      data-testid={isBuilt ? "reveal" : undefined}
    >
      <BackstageContext.Provider value={stage}>
        <Part>
          <Replay table={table} ended={ended} />
        </Part>
        <Part>
          <Hauls table={table} ended={ended} />
        </Part>
        <div class="moth-onward">
          <Onward table={table} showResult={showResult} />
        </div>
      </BackstageContext.Provider>
    </section>
  );
}
