/** A connection to a table for as long as a page is shown, with what the table says in passing. */
import { useLayoutEffect, useState } from "preact/hooks";
import { operatorKey } from "../../browser/operator";
import { dropFragment, fragment } from "../../browser/route";
import { tokenFor } from "../../browser/tables";
import { Connection } from "../../connection/connection";
import { nameOf } from "../../connection/names";
import { type Transport, useTransport } from "../../connection/transport";
import { rememberAnchors } from "../../pieces/flights";
import { announce, explain, toast } from "../../pieces/notices";
import { Portrait } from "../../pieces/portrait";
import { sound } from "../../pieces/sounds";
import { words } from "../../words";
import { isolate } from "../../words/grammar";
import { sayRefusal } from "../../words/refusal";
import { loadGame } from "../fetched";
import { isChatOpen } from "./chat";

function takeTicket(): string | undefined {
  const ticket = /ticket=([\w-]+)/.exec(fragment())?.[1];
  if (ticket) dropFragment();
  return ticket;
}

function newConnection(transport: Transport, code: string, onBigScreen: boolean): Connection {
  const credentials = onBigScreen ? {} : { ticket: takeTicket(), token: tokenFor(code) };
  const connection: Connection = new Connection(
    transport,
    code,
    { ...credentials, key: operatorKey() },
    {
      beforeEvents: rememberAnchors,
      async refused(reason) {
        const game = await loadGame(connection.room.peek()?.match?.game).catch(() => undefined);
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
      stoodIn({ seat, why }) {
        const player = connection.room.peek()?.match?.players[seat];
        const sentence = words().play.stoodIn[why];
        toast(player && connection.you.peek().seats.length > 1 ? `${nameOf(player)}: ${sentence}` : sentence);
      },
      reacted(id, reaction) {
        const room = connection.room.peek();
        const member = room?.members.find((other) => other.id === id);
        const say = room?.phase === "playing" && room.seats.includes(id) ? announce : toast;
        if (member) say(`${nameOf(member)}: ${words().chat.reactions[reaction]}`);
      },
    },
  );
  return connection;
}

export function useConnection(code: string, onBigScreen = false): Connection {
  const transport = useTransport();
  const [connection] = useState(() => newConnection(transport, code, onBigScreen));
  useLayoutEffect(() => {
    connection.start();
    return () => connection.stop();
  }, []);
  return connection;
}
