/** The status line, while the table waits for someone who is away. */
import { nameOf } from "../../connection/names";
import { Portrait } from "../../pieces/portrait";
import type { RoomProps } from "../table/parts";
import { sayDeadline, useCalendar } from "./deadline";
import { words } from "./words";
import "./days.css";

export default function WhoIsAwaited({ room }: Pick<RoomProps, "room">) {
  const say = words();
  const awaited = room.days?.awaited ?? [];
  useCalendar();
  return (
    <>
      {awaited[0] && <Portrait index={awaited[0].portrait} class="days-face" />}
      <p data-testid="awaited">{say.waitingFor(awaited.map(nameOf), sayDeadline(awaited) ?? say.noDeadline)}</p>
    </>
  );
}
