/** The line under the board in a game over days. Where there is room it always stays, so that the board keeps its size. */
import { classes } from "../../pieces/classes";
import type { PlayProps } from "../table/play";
import { awaitedAt } from "./awaited";
import { sayDeadline, useCalendar } from "./deadline";
import { Nudge } from "./nudge";
import OrdersButton from "./orders-button";
import { words } from "./words";
import "./days.css";

export default function DaysStrip({ connection, room, game }: PlayProps) {
  const say = words();
  const { mine, away } = awaitedAt({ connection, room });
  const deadline = sayDeadline(mine);
  const text = mine.length === 0 ? say.mayLeave : deadline ? say.youHave(deadline) : say.noHurry;
  const canNudge = away.length > 0 && mine.length === 0;
  useCalendar();
  return (
    <div class={classes("strip days-strip", !canNudge && "spare")} data-testid="days-strip">
      {canNudge ? <Nudge room={room} people={away} /> : <p>{text}</p>}
      <OrdersButton connection={connection} room={room} game={game} />
    </div>
  );
}
