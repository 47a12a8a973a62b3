import { nameOf } from "../../connection/names";
import type { Room } from "../../connection/protocol";
import { words } from "../../words";
import { membersOf } from "./parts";

function news(room: Room): string[] {
  const say = words().next;
  const lines = room.given_up_by ? [say.givenUp(nameOf(room.given_up_by))] : [];
  for (const { comes, goes } of room.seat_changes ?? []) {
    const [newcomer, leaver] = membersOf(room, [comes, goes]).map(nameOf);
    if (newcomer) lines.push(leaver ? say.takesSeatOf(newcomer, leaver) : say.sits(newcomer));
  }
  const asleep = membersOf(room, room.queue).filter((member) => member.sat_out && !member.online);
  return [...lines, ...asleep.map((member) => say.asleep(nameOf(member)))];
}

/** Between games: that the last was given up, and who sits down for the next. */
export function NextGame({ room }: { room: Room }) {
  const lines = news(room);
  if (lines.length === 0) return null;
  return (
    <div class="next-game" role="status" data-testid="next-game">
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}
