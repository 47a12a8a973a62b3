/** /t/CODE: opens the round, and shows the door, the lobby or the game. */
import { useLayoutEffect, useState } from "preact/hooks";
import { readCode, tokenFor } from "../../browser/tables";
import { Flights, rememberAnchors } from "../../pieces/flights";
import { announce, explain, toast } from "../../pieces/notices";
import { Portrait } from "../../pieces/portrait";
import { sound } from "../../pieces/sounds";
import { Round } from "../../round/controller";
import { nameOf } from "../../round/names";
import { words } from "../../words";
import { isolate } from "../../words/grammar";
import { sayRefusal } from "../../words/refusal";
import type { Address } from "../app";
import { loadGame, useGame } from "../fetched";
import { reload, Trouble, Waiting } from "../page";
import { BigLobby } from "./big-screen";
import { isChatOpen } from "./chat";
import { Door } from "./door";
import { Lobby } from "./lobby";
import { Play } from "./play";

function takeTicket(code: string): string | undefined {
  const ticket = /ticket=([\w-]+)/.exec(location.hash)?.[1];
  if (ticket) history.replaceState(history.state, "", `/t/${code}`);
  return ticket;
}

function openRound(code: string, onBigScreen: boolean): Round {
  const pass = onBigScreen ? {} : { ticket: takeTicket(code), token: tokenFor(code) };
  const round: Round = new Round(code, pass, {
    beforeEvents: rememberAnchors,
    async refused(reason) {
      const game = await loadGame(round.room.peek()?.match?.game).catch(() => undefined);
      toast(sayRefusal(reason, game?.refusals()));
    },
    said(line) {
      if (line.notice) return toast(words().chat.notices[line.notice](nameOf(line)));
      if (isChatOpen.peek()) return announce(`${nameOf(line)}: ${line.text}`);
      explain({
        title: nameOf(line),
        text: isolate(line.text),
        card: <Portrait index={line.portrait} class="speaker" />,
      });
      sound("chat");
    },
    reacted(id, reaction) {
      const room = round.room.peek();
      const member = room?.members.find((other) => other.id === id);
      const say = room?.phase === "playing" && room.seats.includes(id) ? announce : toast;
      if (member) say(`${nameOf(member)}: ${words().chat.reactions[reaction]}`);
    },
  });
  return round;
}

function AtTable({ code, onBigScreen }: { code: string; onBigScreen: boolean }) {
  const [round] = useState(() => openRound(code, onBigScreen));
  const [watching, setWatching] = useState(onBigScreen);
  useLayoutEffect(() => {
    round.start();
    // A ticket for the table that is already open changes only the hash.
    addEventListener("hashchange", reload);
    return () => {
      round.stop();
      removeEventListener("hashchange", reload);
    };
  }, []);

  const [room, bye, link, position] = [round.room.value, round.bye.value, round.link.value, round.position.value];
  const game = useGame(room?.match?.game ?? room?.game);
  if (bye) {
    const retry = bye === "bad_version" ? reload : () => round.start();
    return <Trouble text={sayRefusal(bye)} retry={bye === "no_such_table" ? undefined : retry} />;
  }
  if (link === "blocked") return <Trouble text={words().link.blocked} />;
  if (!room) return <Waiting text={link === "down" ? words().link.down : words().link.opening} />;
  if (!round.me.value && !watching) return <Door round={round} room={room} watch={() => setWatching(true)} />;
  if (game.failure) return <Waiting for={game} />;
  if (!room.match)
    return onBigScreen ? <BigLobby round={round} room={room} /> : <Lobby round={round} room={room} game={game.value} />;
  if (!game.value || !position) return <Waiting />;
  return (
    <>
      <Play
        key={room.match.number}
        round={round}
        room={room}
        game={game.value}
        position={position}
        onBigScreen={onBigScreen}
      />
      <Flights />
    </>
  );
}

export default function TablePage({ id, rest }: Address) {
  const code = readCode(id);
  return code ? (
    <AtTable code={code} onBigScreen={rest === "screen"} />
  ) : (
    <Trouble text={words().refusals.no_such_table} />
  );
}
