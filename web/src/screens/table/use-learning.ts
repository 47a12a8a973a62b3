/** What Play learns from the games that this browser hosts: the bots, the wins over them, and the next serial. */
import { useLayoutEffect } from "preact/hooks";
import { chooseOpponents, hasChosenIn, opponentsIn, setWins, winsIn } from "../../browser/opponents";
import { recall, remember } from "../../browser/storage";
import { tableKey } from "../../browser/tables";
import type { Connection } from "../../connection/connection";
import type { Level, Player, Room } from "../../connection/protocol";
import { coverOf } from "../../games/registry";

/** The bots of the table's latest game, if its host played a real game against them alone. */
export function loneHostsBots({ match, host, sides }: Room): (Player & { bot: Level })[] | null {
  if (!match || match.lesson || sides?.length) return null;
  const others = match.players.filter(({ member }) => member !== host);
  const bots = others.flatMap(({ bot, ...player }) => (bot && !player.left ? [{ ...player, bot }] : []));
  return bots.length === others.length && others.length < match.players.length ? bots : null;
}

/** True only the first time that this browser asks, so a reload or an old table counts nothing again. */
function isNews(room: Room, what: "dealt" | "ended"): boolean {
  const key = tableKey(room.code) + what;
  const number = room.match?.number ?? 0;
  const isNew = number > recall(key, 0);
  if (isNew) remember(key, number);
  return isNew;
}

function learnFrom(room: Room): void {
  const cover = coverOf(room.match?.game ?? "");
  const levels = loneHostsBots(room)?.map(({ bot }) => bot);
  if (!cover || !isNews(room, "dealt")) return;
  remember("serial", (room.match?.serial ?? 0) + 1);
  // A lesson leaves its partners in their seats, which is no choice of the player's.
  const partnersKey = `${tableKey(room.code)}lesson-partners`;
  if (room.match?.lesson)
    remember(
      partnersKey,
      room.match.players.flatMap(({ bot }) => bot ?? []),
    );
  const isChosen = String(levels) !== String(recall(partnersKey, [])) || !hasChosenIn(cover);
  if (levels && isChosen) chooseOpponents(cover, levels);
}

function countWin(room: Room): void {
  const cover = coverOf(room.match?.game ?? "");
  const levels = loneHostsBots(room)?.map(({ bot }) => bot);
  const areTheUsual = cover && String(levels) === String(opponentsIn(cover));
  if (areTheUsual && isNews(room, "ended")) setWins(cover, winsIn(cover) + 1);
}

export function useLearning(connection: Connection): void {
  const room = connection.isHost.value ? connection.room.value : null;
  const view = connection.position.value?.view;
  const hasWon = Boolean(view?.result?.winners.includes(view.seat ?? -1)) && !connection.me.value?.stand_in;
  useLayoutEffect(() => {
    if (room) learnFrom(room);
    if (room && hasWon) countWin(room);
  }, [room?.match?.number, hasWon]);
}
