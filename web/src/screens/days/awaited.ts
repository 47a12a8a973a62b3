import type { Awaited } from "../../connection/protocol";
import type { RoomProps } from "../table/parts";

/** Those whom the table waits for: at this phone, and with no link at all. */
export function awaitedAt({ connection, room }: RoomProps): { mine: Awaited[]; away: Awaited[] } {
  const awaited = room.days?.awaited ?? [];
  const memberOf = (person: Awaited) => room.members.find(({ id }) => id === person.member);
  return {
    mine: awaited.filter((person) => (memberOf(person)?.guest_of ?? person.member) === connection.you.value.member),
    away: awaited.filter((person) => !memberOf(person)?.online),
  };
}
