/** /t/CODE: connects to the table, and shows the door, the lobby or the game. */
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { fragment } from "../../browser/route";
import { readCode } from "../../browser/tables";
import { usePeople } from "../../connection/names";
import type { Room } from "../../connection/protocol";
import { edition } from "../../edition";
import { Flights } from "../../pieces/flights";
import { words } from "../../words";
import { spell } from "../../words/grammar";
import { sayRefusal } from "../../words/refusal";
import type { Address } from "../app";
import { useFamily } from "../family/at-table";
import { useGame } from "../fetched";
import { Page, reload, Trouble, Waiting } from "../page";
import { AtSide, BigSides, Overview, sidesInPlay } from "../sides/slots";
import { BigLobby } from "./big-screen";
import { Door } from "./door";
import { Lobby } from "./lobby";
import { LinkNote } from "./parts";
import { Play } from "./play";
import { useConnection } from "./use-connection";
import { useLearning } from "./use-learning";

const everyoneIn = (room: Room | null) =>
  room
    ? [
        ...room.members,
        ...(room.match?.players ?? []),
        ...(room.sides ?? []).flatMap(({ players }) => players),
        ...(room.departed ?? []),
      ]
    : [];

function AtTable({ code, onBigScreen }: { code: string; onBigScreen: boolean }) {
  const connection = useConnection(code, onBigScreen);
  const [watching, setWatching] = useState(onBigScreen);
  useLayoutEffect(() => {
    // A ticket for the table that is already open changes only the fragment.
    const takeTicket = () => fragment() && reload();
    addEventListener("hashchange", takeTicket);
    return () => removeEventListener("hashchange", takeTicket);
  }, []);

  const [room, bye, link, position] = [
    connection.room.value,
    connection.bye.value,
    connection.state.value,
    connection.position.value,
  ];
  const game = useGame(room?.match?.game ?? room?.game);
  usePeople(room, everyoneIn);
  useLearning(connection);
  useFamily(connection);
  // A later release may deal cards that this page cannot draw. The table keeps the seat through a reload.
  const [failure] = useErrorBoundary((error) => console.error(error));
  if (failure) return <Trouble text={words().refusals.cannot_draw} retry={reload} />;
  if (bye) {
    const retry = bye === "bad_version" ? reload : () => connection.start();
    return <Trouble text={sayRefusal(bye)} retry={bye === "no_such_table" ? undefined : retry} />;
  }
  if (link === "blocked") return <Trouble text={words().link.blocked} />;
  if (!room && link === "down" && edition.LinkDown) {
    return (
      <Page title={words().door.table(spell(code))}>
        <LinkNote connection={connection} />
      </Page>
    );
  }
  if (!room) return <Waiting text={link === "down" ? words().link.down : words().link.opening} />;
  if (!connection.me.value && !watching)
    return <Door connection={connection} room={room} watch={() => setWatching(true)} />;
  if (game.failure) return <Waiting for={game} />;
  if (onBigScreen && room.sides?.length) return <BigSides connection={connection} room={room} game={game.value} />;
  if (!room.match && sidesInPlay(room).length > 0) return <Overview connection={connection} room={room} />;
  if (!room.match)
    return onBigScreen ? (
      <BigLobby connection={connection} room={room} />
    ) : (
      <Lobby connection={connection} room={room} game={game.value} />
    );
  if (!game.value || !position) return <Waiting />;
  const play = (
    <>
      <Play
        key={room.match.number}
        connection={connection}
        room={room}
        game={game.value}
        position={position}
        onBigScreen={onBigScreen}
      />
      <Flights />
    </>
  );
  if (!room.sides?.length) return play;
  return (
    <AtSide key={room.side} connection={connection} room={room}>
      {play}
    </AtSide>
  );
}

export default function TablePage({ id, rest }: Address) {
  const code = readCode(id);
  if (!code) return <Trouble text={words().refusals.no_such_table} />;
  const page = <AtTable code={code} onBigScreen={rest === "screen"} />;
  return edition.BeforeTable ? <edition.BeforeTable code={code}>{page}</edition.BeforeTable> : page;
}
