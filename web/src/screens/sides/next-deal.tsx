/** The host's one tap, and what the others are offered while they wait for it. */
import eye from "icon:eye-fill";
import everyone from "icon:users-three-fill";
import { nameOf } from "../../connection/names";
import { Button } from "../../pieces/button";
import { membersOf, type RoomProps } from "../table/parts";
import { sideName, sidesInPlay } from "./slots";
import { words } from "./words";

/** `startId` marks the other choice: one table, and a queue. */
export function DealEveryone({ connection, room, startId }: RoomProps & { startId: string }) {
  const say = words();
  const { tables = [], left_out = [] } = room.everyone ?? {};
  return (
    <>
      {left_out.length > 0 && (
        <p class="faint side-whole-row" data-testid="left-out">
          {say.leftOut(membersOf(room, left_out).map(nameOf))}
        </p>
      )}
      <Button
        tone="main"
        icon={everyone}
        class="side-whole-row"
        testId="deal-everyone"
        onClick={() => connection.ask({ type: "deal_everyone" })}
      >
        {room.sides?.length ? say.dealAgain : say.dealEveryone(tables.length)}
      </Button>
      <Button testId={startId} onClick={() => connection.ask({ type: "start" })}>
        {say.oneTable}
      </Button>
    </>
  );
}

/** Under a result, while other tables still play. */
export function WhatNextAtSide({ connection, room }: RoomProps) {
  const say = words();
  const playing = sidesInPlay(room);
  const [first] = playing;
  if (!first) return null;
  return (
    <>
      <p class="faint side-whole-row" role="status">
        {say.stillPlaying(playing.length)}
      </p>
      <Button
        tone="main"
        icon={eye}
        testId="watch-next"
        onClick={() => connection.ask({ type: "watch", side: first.id })}
      >
        {say.watchTable(sideName(room, first.id) ?? "")}
      </Button>
    </>
  );
}
