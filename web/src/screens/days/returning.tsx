/** A return to a game over days begins with what has happened since. Meanwhile the tab's title says if it is one's turn. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Connection } from "../../connection/connection";
import type { SeatOrders } from "../../connection/protocol";
import { Button } from "../../pieces/button";
import { Portrait } from "../../pieces/portrait";
import { Sheet } from "../../pieces/sheet";
import type { PlayProps } from "../table/play";
import { awaitedAt } from "./awaited";
import { useTitleNews } from "./deadline";
import { hasBeenHere, type Look, lastLook, linesSince, looksOf, NO_LOOK, noteLook } from "./last-look";
import { useOrderBook } from "./orders-button";
import { words } from "./words";
import "./days.css";

/** Someone who looks away for less than this, or passes the phone on, is still following the game. */
const AWAY_MS = 300_000;
/** A browser that has never shown this game tells only its end. */
const FIRST_LOOK_LINES = 10;

function useIsLooking(connection: Connection): boolean {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const follow = () => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", follow);
    return () => document.removeEventListener("visibilitychange", follow);
  }, []);
  return visible && connection.state.value === "up";
}

function Line({ text, table }: Pick<PlayProps, "table"> & { text: string }) {
  const named = table.players.filter(({ name }) => text.includes(name));
  const [first] = named.sort((one, other) => text.indexOf(one.name) - text.indexOf(other.name));
  return (
    <li>
      {first ? <Portrait index={first.portrait} class="days-face" /> : <span class="days-face" />}
      <span>{text}</span>
    </li>
  );
}

interface SinceProps extends PlayProps {
  lines: readonly string[];
  ordered: SeatOrders["made"];
  missed: number;
  onClose(): void;
}

function SinceSheet({ connection, room, game, table, lines, ordered, missed, onClose }: SinceProps) {
  const say = words().since;
  const book = useOrderBook(game).value;
  const did = ordered.flatMap(({ move }) => book?.tell(move as { type: string }, table) ?? []);
  const goOn = (
    <Button tone="main" testId="go-on" onClick={onClose}>
      {awaitedAt({ connection, room }).mine.length > 0 ? say.toMyTurn : say.goOn}
    </Button>
  );
  return (
    <Sheet title={say.title} onClose={onClose} footer={goOn}>
      <div class="stack days-since" data-testid="since">
        {missed > 0 && (
          <p class="days-ordered" data-testid="missed">
            {say.missed(missed)}
          </p>
        )}
        <ol class="bare-list">
          {lines.map((text, place) => (
            <Line key={place} text={text} table={table} />
          ))}
        </ol>
        {did.length > 0 && (
          <section class="days-ordered" data-testid="ordered">
            <h2>{say.byOrders}</h2>
            <p>{did.join(" ")}</p>
          </section>
        )}
      </div>
    </Sheet>
  );
}

function Since(props: PlayProps & { beganOverDays: boolean }) {
  const { connection, room, game, table, beganOverDays } = props;
  const log = game.log(table);
  const member = room.match?.players[table.view.seat ?? -1]?.member;
  const made = connection.you.value.days?.orders.find((orders) => orders.member === member)?.made ?? [];
  const present: Look = {
    lines: log.length,
    last: log[log.length - 1] ?? "",
    ordered: made[made.length - 1]?.number ?? 0,
    missed: connection.you.value.days?.missed.filter((seat) => seat === table.view.seat).length ?? 0,
  };
  const isLooking = useIsLooking(connection);
  const [from, setFrom] = useState<Look | null>(null);
  const isTelling = useRef(false);
  function tellFrom(look: Look | null) {
    isTelling.current = look !== null;
    setFrom(look);
  }

  useLayoutEffect(() => {
    if (!isLooking) return;
    const first = Math.max(0, log.length - FIRST_LOOK_LINES);
    const sawItBegin = hasBeenHere(connection) || !beganOverDays;
    const look =
      lastLook(table.key) ?? (sawItBegin ? present : { ...NO_LOOK, lines: first, last: log[first - 1] ?? "" });
    const wasAway = Date.now() - (looksOf(connection).get(table.key) ?? 0) > AWAY_MS;
    if (wasAway && linesSince(look, log).length > 0) tellFrom(look);
    return () => void looksOf(connection).set(table.key, Date.now());
  }, [isLooking]);

  // What was missed stays unseen until the sheet is closed, so a reload shows it again.
  useEffect(() => {
    if (isLooking && !isTelling.current) noteLook(table.key, present);
  }, [from, isLooking, present.lines, present.last, present.ordered, present.missed]);

  if (!from) return null;
  const ordered = made.filter(({ number }) => number > from.ordered);
  return (
    <SinceSheet
      {...props}
      lines={linesSince(from, log)}
      ordered={ordered}
      missed={present.missed - from.missed}
      onClose={() => tellFrom(null)}
    />
  );
}

export default function Returning(props: PlayProps & { secret: boolean; beganOverDays: boolean }) {
  useTitleNews(awaitedAt(props).mine.length > 0 ? words().yourTurn : "");
  return props.table.mode === "play" && !props.secret ? <Since key={props.table.key} {...props} /> : null;
}
