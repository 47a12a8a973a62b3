/** What Play learns from the games that this browser hosts, and the offer of stronger bots after a few wins. */
import { useLayoutEffect, useState } from "preact/hooks";
import { chooseOpponents, opponentsIn, setWins, winsIn } from "../../browser/opponents";
import { recall, remember } from "../../browser/storage";
import { tableKey } from "../../browser/tables";
import type { Connection } from "../../connection/connection";
import type { Level, Player, Room } from "../../connection/protocol";
import { coverOf } from "../../games/registry";
import { LEVELS } from "../../generated/constants";
import { Button } from "../../pieces/button";
import { words } from "../../words";
import type { RoomProps } from "./parts";
import "./next-level.css";

const WINS_FOR_AN_OFFER = 3;

/** The bots of the table's latest game, if its host played a real game against them alone. */
function loneHostsBots({ match, host }: Room): (Player & { bot: Level })[] | null {
  if (!match || match.lesson) return null;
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
  if (levels) chooseOpponents(cover, levels);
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

export function NextLevel({ connection, room }: RoomProps) {
  const say = words().opponents;
  const [declined, setDeclined] = useState(false);
  const cover = coverOf(room.match?.game ?? "");
  const bots = connection.isHost.value ? loneHostsBots(room) : null;
  if (!cover || !bots || declined || winsIn(cover) < WINS_FOR_AN_OFFER) return null;
  const level = LEVELS[Math.min(...bots.map(({ bot }) => LEVELS.indexOf(bot))) + 1];
  if (!level) return null;
  const weaker = bots.filter(({ bot }) => LEVELS.indexOf(bot) < LEVELS.indexOf(level));

  const accept = async () => {
    const raised = await Promise.all(weaker.map(({ member }) => connection.ask({ type: "arrange", member, level })));
    if (raised.every(Boolean)) connection.ask({ type: "start" });
  };
  const decline = () => {
    setWins(cover, 0);
    setDeclined(true);
  };

  return (
    <div class="next-level" data-testid="next-level">
      <p>{say.offer(winsIn(cover), words().lobby.levels[level])}</p>
      <Button testId="next-level-yes" onClick={accept}>
        {say.accept}
      </Button>
      <Button tone="quiet" testId="next-level-no" onClick={decline}>
        {say.decline}
      </Button>
    </div>
  );
}
