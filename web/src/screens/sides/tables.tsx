/** How the other tables stand, each with a way to watch it. The host can end one that is stuck. */
import eye from "icon:eye-fill";
import squares from "icon:squares-four-fill";
import { useState } from "preact/hooks";
import { nameOf } from "../../connection/names";
import type { SideInfo } from "../../connection/protocol";
import { Button } from "../../pieces/button";
import { Portrait } from "../../pieces/portrait";
import { Sheet } from "../../pieces/sheet";
import { Crowned } from "../show/crowned";
import { type RoomProps, SureButton } from "../table/parts";
import { sideName, sidesInPlay } from "./slots";
import { moodOf, standing } from "./standing";
import { words } from "./words";

function Table({ connection, room, side }: RoomProps & { side: SideInfo }) {
  const say = words();
  const isBusy = room.phase === "playing" && connection.you.value.seats.length > 0;
  const isOn = side.phase === "playing";
  return (
    <li class="carpet side-card" data-mood={moodOf(room, side)} data-testid="side" data-phase={side.phase}>
      <p class="side-head">
        <b>{sideName(room, side.id)}</b>
        <span>{standing(room, side)}</span>
      </p>
      <ul class="bare-list side-faces">
        {side.players.map((player) => (
          <li key={player.member}>
            {side.winners.some(({ member }) => member === player.member) ? (
              <Crowned portrait={player.portrait} />
            ) : (
              <Portrait index={player.portrait} />
            )}
            <span dir="auto">{nameOf(player)}</span>
          </li>
        ))}
      </ul>
      <div class="side-actions">
        {!isBusy && side.phase !== "given_up" && (
          <Button icon={eye} testId="watch-side" onClick={() => connection.ask({ type: "watch", side: side.id })}>
            {isOn ? say.watch : say.result}
          </Button>
        )}
        {isOn && connection.isHost.value && (
          <SureButton testId="end-side" onClick={() => connection.ask({ type: "end_game", side: side.id })}>
            {say.giveUp}
          </SureButton>
        )}
      </div>
    </li>
  );
}

export function Tables({ connection, room }: RoomProps) {
  const say = words();
  const others = (room.sides ?? []).filter(({ id }) => id !== room.side);
  return (
    <section class="side-tables" data-testid="sides">
      <h2 class="heading">{room.match ? say.otherTables : say.tables}</h2>
      <ul class="bare-list side-cards">
        {others.map((side) => (
          <Table key={side.id} connection={connection} room={room} side={side} />
        ))}
      </ul>
      {connection.isHost.value && sidesInPlay(room).length > 0 && (
        <SureButton testId="end-sides" onClick={() => connection.ask({ type: "end_game", everywhere: true })}>
          {say.backToOne}
        </SureButton>
      )}
    </section>
  );
}

/** For a watcher, under the board. */
export function TablesButton(props: RoomProps) {
  const say = words();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={squares} testId="all-tables" onClick={() => setOpen(true)}>
        {say.otherTables}
      </Button>
      {open && (
        <Sheet title={say.tables} onClose={() => setOpen(false)}>
          <Tables {...props} />
        </Sheet>
      )}
    </>
  );
}
