import calendar from "picture:spiral-calendar";
import { Picture } from "../../pieces/picture";
import type { RoomProps } from "../table/parts";
import { looksOf } from "./last-look";
import { words } from "./words";
import "./days.css";

export default function LobbyNote({ connection, room }: RoomProps) {
  const length = room.settings.over_days;
  // Whoever is here for the deal has missed nothing of the game.
  looksOf(connection);
  return length ? (
    <p class="panel days-note" data-testid="days-note">
      <Picture of={calendar} />
      <span>{words().lobby[length]}</span>
    </p>
  ) : null;
}
