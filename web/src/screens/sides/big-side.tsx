/** One side table on the big screen: who sits there, whose turn it is, the newest captions, and at last the winner. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { tableOf } from "../../connection/board-table";
import { Connection } from "../../connection/connection";
import { seated } from "../../connection/names";
import type { SideInfo } from "../../connection/protocol";
import { useTransport } from "../../connection/transport";
import type { Game, Table } from "../../games/contract";
import { classes } from "../../pieces/classes";
import { Portrait } from "../../pieces/portrait";
import { sound } from "../../pieces/sounds";
import { Captions } from "../show/captions";
import { Crowned } from "../show/crowned";
import { showWords } from "../show/words";
import type { RoomProps } from "../table/parts";
import { sideName } from "./slots";
import { isDeserted, moodOf, standing } from "./standing";

/** The screen's own link tells of the chat and the reactions. */
const ignore = () => {};
const UNHEARD = { refused: ignore, beforeEvents: ignore, said: ignore, stoodIn: ignore, reacted: ignore };

/** The public view of a side game, over a link of its own for as long as the game lasts. */
function useSideGame(code: string, side: SideInfo, game: Game | undefined): Table | null {
  const transport = useTransport();
  const [link] = useState(() => new Connection(transport, code, { side: side.id }, UNHEARD));
  const isOn = side.phase === "playing";
  useLayoutEffect(() => {
    if (isOn) link.start();
    return () => link.stop();
  }, [isOn]);
  const position = link.position.value;
  return isOn && game && position && link.room.value?.side === side.id ? tableOf(link, game, position, true) : null;
}

export function BigSide({ connection, room, side, game }: RoomProps & { side: SideInfo; game: Game | undefined }) {
  const table = useSideGame(room.code, side, game);
  const players = side.players.map((player, seat) => seated(connection, player, seat));
  const isStill = side.paused || isDeserted(room, side);
  const inTurn = table && !isStill && !table.intermission ? players[table.view.turn] : undefined;
  const wasOn = useRef(side.phase === "playing");
  useEffect(() => {
    if (wasOn.current && side.phase === "finished") sound("win");
  }, [side.phase]);
  return (
    <section class="carpet big-side-table" data-mood={moodOf(room, side)} data-testid="side" data-phase={side.phase}>
      <header>
        <h2>{sideName(room, side.id)}</h2>
        {inTurn ? (
          <p data-testid="whose-turn">
            {showWords().inTurn} <b>{inTurn.name}</b>
          </p>
        ) : (
          side.phase === "playing" && <p>{standing(room, side)}</p>
        )}
      </header>
      <ul class="bare-list big-side-people" style={{ "--seats": players.length }}>
        {players.map((player) => {
          const isOut = table && game?.isOut?.(table.view, player.seat);
          return (
            <li key={player.seat} class={classes(player === inTurn && "in-turn", (isOut || player.away) && "faded")}>
              <Portrait index={player.portrait} />
              <span dir="auto">{player.name}</span>
            </li>
          );
        })}
      </ul>
      {table && game && <Captions lines={game.log(table)} players={table.players} />}
      {side.phase !== "playing" && (
        <div class={classes("big-side-end", side.winners.length > 1 && "shared")} data-testid="side-result">
          <div>
            {side.winners.map(({ member, portrait }) => (
              <Crowned key={member} portrait={portrait} />
            ))}
          </div>
          <p>{standing(room, side)}</p>
        </div>
      )}
    </section>
  );
}
