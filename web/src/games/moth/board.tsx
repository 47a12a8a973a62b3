import { Pile as FaceDown } from "../../pieces/card";
import { classes } from "../../pieces/classes";
import { Control } from "../../pieces/control";
import { useInertIf } from "../../pieces/sheet";
import { Tabletop } from "../../pieces/tabletop";
import { useSoonAfter } from "../../pieces/tasks";
import type { BoardProps } from "../contract";
import { Reveal } from "./ending/reveal";
import { Hand } from "./hand";
import { useHintReasons } from "./hints";
import { type PartProps, useIntent } from "./intent";
import { useKeys } from "./keys";
import { Magnifier } from "./magnifier";
import { useMovement } from "./movement";
import { Pile } from "./pile";
import { Reaches } from "./reaches";
import { useRoom } from "./room";
import { Place, watched } from "./seats";
import { Slate } from "./slate";
import { find, type Moth, type MothTable } from "./types";
import { whyNot } from "./why-not";
import { words } from "./words";
import "./board.css";

/** The width of the pile's cards, as shares of the room in the middle of the carpet. */
const PILE_OF_WIDTH = 0.32;
const PILE_OF_HEIGHT = 0.55;

function DrawPile({ table }: { table: MothTable }) {
  const { view } = table;
  const say = words();
  const draw = find(table.legal, "draw");
  const pile = <FaceDown count={view.draw_pile} anchor="draw" label={draw ? say.draw : say.drawPile} />;
  return (
    <div class="moth-draw">
      {view.rounds > 1 && <span class="moth-round">{say.round(view.round, view.rounds)}</span>}
      {table.mode === "play" ? (
        <Control
          use={draw && (() => table.move(draw))}
          sent={Boolean(find(table.sending, "draw"))}
          why={whyNot(view, "draw")}
          hinted={table.hint?.type === "draw"}
          anchor="take"
        >
          {pile}
        </Control>
      ) : (
        pile
      )}
    </div>
  );
}

function Middle({ table, intent }: PartProps) {
  const [box, { width, height }] = useRoom<HTMLDivElement>();
  const pile = Math.floor(Math.min(width * PILE_OF_WIDTH, height * PILE_OF_HEIGHT));
  return (
    <div ref={box} class="moth-middle" style={{ "--pile": `${pile}px` }}>
      <DrawPile table={table} />
      <Pile table={table} intent={intent} />
      <div class="moth-beside">
        <Slate table={table} />
      </div>
    </div>
  );
}

export function Board({ table, showResult }: BoardProps<Moth>) {
  const { view } = table;
  const intent = useIntent(table);
  const [box, room] = useRoom<HTMLDivElement>();
  const parts = { table, intent };
  const ended = view.phase === "reveal" ? view.past_rounds[view.past_rounds.length - 1] : undefined;
  const staredAt = view.seat !== null && watched(table) === view.seat;
  const hidden = useInertIf(Boolean(ended));
  // The round's last move is as much as one task can draw.
  const isRevealed = useSoonAfter(Boolean(ended));
  useMovement(table);
  useKeys(table);
  useHintReasons(table);
  return (
    <div class={classes("moth", `moth-${table.mode}`, staredAt && "stared-at", table.paused && "paused")}>
      <div ref={box} class="moth-table" {...hidden}>
        <Tabletop
          table={table}
          seat={(player) => <Place {...parts} player={player} />}
          actions={<Reaches {...parts} />}
          hand={<Hand {...parts} />}
        >
          <Middle {...parts} />
        </Tabletop>
        <Magnifier table={table} room={room} />
      </div>
      {ended && isRevealed && <Reveal table={table} ended={ended} showResult={showResult} />}
    </div>
  );
}
