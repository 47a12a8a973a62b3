/** Before a side game, a phone tells its player where to sit, and with whom. */
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../../browser/storage";
import { tableKey } from "../../browser/tables";
import { nameOf } from "../../connection/names";
import type { SideInfo } from "../../connection/protocol";
import { coverOf } from "../../games/registry";
import { MoveButton } from "../../pieces/control";
import { announce } from "../../pieces/notices";
import { Portrait } from "../../pieces/portrait";
import { sound } from "../../pieces/sounds";
import { gameName, Page } from "../page";
import { ChatButton } from "../table/chat";
import { ClaimNotice } from "../table/claims";
import { LinkNote, type RoomProps } from "../table/parts";
import { sideName } from "./slots";
import { moodOf } from "./standing";
import { words } from "./words";

function YourTable({ connection, room, side, sit }: RoomProps & { side: SideInfo; sit(): void }) {
  const say = words();
  const cover = coverOf(room.game);
  const name = sideName(room) ?? "";
  const { seats } = connection.you.value;
  const others = side.players.filter(({ bot }, seat) => !bot && !seats.includes(seat)).map(nameOf);
  const where = others.length > 0 ? say.sitWith(others) : say.stayPut;
  useEffect(() => {
    announce(`${say.youAreAt(name)} ${where}`);
    sound("good");
  }, []);
  const start = () => connection.ask({ type: "pause", paused: false });
  return (
    <Page
      title={gameName(cover)}
      mood={cover?.mood}
      tools={<ChatButton connection={connection} room={room} />}
      class="narrow your-table"
    >
      <LinkNote connection={connection} />
      <ClaimNotice connection={connection} room={room} />
      <section class="carpet" data-mood={moodOf(room, side)} data-testid="your-table">
        <p>{say.yourTable}</p>
        <h2>{name}</h2>
        <ul class="bare-list side-faces">
          {side.players.map((player, seat) => (
            <li key={player.member} class={seats.includes(seat) ? "own" : undefined}>
              <Portrait index={player.portrait} />
              <span dir="auto">{nameOf(player)}</span>
            </li>
          ))}
        </ul>
      </section>
      <p class="your-table-where">{where}</p>
      {side.paused && <p class="faint">{say.waitsForAll}</p>}
      <MoveButton testId="sat-down" use={side.paused ? start : sit}>
        {side.paused ? say.allSeated : say.seated}
      </MoveButton>
    </Page>
  );
}

/** It is made anew for each side. */
export function AtSide({ connection, room, children }: RoomProps & { children?: ComponentChildren }) {
  const key = `${tableKey(room.code)}sat-at`;
  const side = room.sides?.find(({ id }) => id === room.side);
  const [hasSat, setHasSat] = useState(() => recall(key, 0) === room.side);
  const plays = connection.you.value.seats.length > 0;
  function sit() {
    remember(key, room.side);
    setHasSat(true);
  }

  // When one person starts a game that waited, it starts on every phone.
  const waits = Boolean(side?.paused) && !room.counting_down;
  const waited = useRef(false);
  useEffect(() => {
    if (plays && !waits && (waited.current || room.counting_down)) sit();
    waited.current = waits;
  }, [waits]);

  const isOn = room.phase === "playing";
  if (side && isOn && plays && !hasSat) return <YourTable connection={connection} room={room} side={side} sit={sit} />;
  return <>{children}</>;
}
