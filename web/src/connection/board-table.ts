/** A live table as its game's board sees it. */

import { tableKey } from "../browser/tables";
import type { Game, Table, Types } from "../games/contract";
import type { Connection, Position } from "./connection";
import { seated } from "./names";
import type { MatchInfo, Room } from "./protocol";

type Move = Types["move"];

/** A question that has been answered takes no second answer, so a double tap on a slow link does no harm. */
function stillOpen(connection: Connection, game: Game, { legal, prompts }: Position): readonly Move[] {
  const overlaps = (move: Move) => game.overlapping?.includes(move.type);
  const answered = connection.sending.value.filter((sent) => !overlaps(sent.move as Move)).map((sent) => sent.prompt);
  if (answered.length === 0) return legal;
  return legal.filter((move) => overlaps(move) || !answered.includes(prompts[move.type] ?? ""));
}

export function tableOf(connection: Connection, game: Game, position: Position, onBigScreen: boolean): Table {
  const room = connection.room.value as Room;
  const match = room.match as MatchInfo;
  const players = match.players.map((player, seat) => seated(connection, player, seat));
  const { view, events, prompts, wait } = position;
  const paused = room.paused_by !== null;
  const hint = connection.hint.value;
  const sayReady = () => connection.attempt({ type: "ready", wait: wait?.number ?? 0 });
  return {
    mode: onBigScreen ? "screen" : view.seat === null ? "watch" : "play",
    view,
    open: null,
    players,
    name: (seat) => players[seat]?.name ?? "",
    legal: paused || connection.state.value !== "up" ? [] : stillOpen(connection, game, position),
    sending: connection.sending.value.map((sent) => sent.move as Move),
    move: (move) => connection.move(move),
    falseStart: (type) => connection.attempt({ type: "false_start", move_type: type }),
    intermission: wait?.seats.length
      ? {
          awaited: wait.seats,
          ready: connection.state.value === "up" && !paused && wait.seats.includes(view.seat ?? -1) ? sayReady : null,
        }
      : null,
    events,
    hint: hint?.prompt !== undefined && hint.prompt === prompts[hint.move.type] ? hint.move : null,
    hintReason: hint?.reason,
    advice: room.settings.coach ? connection.advice.value : null,
    lesson: match.lesson,
    serial: match.serial ?? 0,
    paused,
    settings: room.settings,
    key: `${tableKey(connection.code)}${match.number}.${view.seat}`,
  };
}
