/** For a member at their family's table: the way to its page, the guests to take in, and new phones that knock. */
import { useEffect, useState } from "preact/hooks";
import { knownFamily } from "../../browser/families";
import { nameOf } from "../../connection/names";
import type { Home, YourFamily } from "../../connection/protocol";
import { membersOf, type RoomProps } from "../table/parts";
import { Adopting } from "./adopting";
import { Offer } from "./at-table";
import { FamilyCard } from "./card";
import { Claims } from "./claims";
import { FaceButton, waitingAt } from "./parts";
import { useHome } from "./use-home";
import { words } from "./words";
import "./corner.css";

function Guests({ connection, room, ids, home }: RoomProps & { ids: readonly number[]; home?: Home }) {
  const say = words().corner;
  const [chosen, setChosen] = useState<number | null>(null);
  const guests = membersOf(room, ids);
  const guest = guests.find(({ id }) => id === chosen);
  if (guests.length === 0) return null;
  return (
    <div class="family-guests">
      <p class="faint">{say.guests}</p>
      <div class="family-faces">
        {guests.map((member) => (
          <FaceButton
            key={member.id}
            person={{ name: nameOf(member), portrait: member.portrait }}
            testId="family-guest"
            onClick={() => setChosen(member.id)}
          />
        ))}
      </div>
      {guest && (
        <Adopting connection={connection} room={room} guest={guest} home={home} onClose={() => setChosen(null)} />
      )}
    </div>
  );
}

export default function Corner({
  connection,
  room,
  family,
  foundAnew,
}: RoomProps & { family: YourFamily; foundAnew(): void }) {
  const say = words().corner;
  const { opened, trouble, act, refresh } = useHome(family.id);
  useEffect(() => void refresh(), [room.phase, family.guests.length, connection.state.value === "up"]);
  const known = knownFamily(family.id);
  if (trouble === "no_such_family" || opened?.home.you === null) {
    return (
      <div class="stack" data-testid="family-corner">
        <p class="faint">{say.gone}</p>
        {connection.isHost.value && <Offer onClick={foundAnew} />}
      </div>
    );
  }
  return (
    <div class="stack" data-testid="family-corner">
      {opened && <Claims {...opened} act={act} />}
      {known && <FamilyCard family={known} news={say.note(opened?.home.games ?? 0)} seatedAt={waitingAt(room)} />}
      <Guests connection={connection} room={room} ids={family.guests} home={opened?.home} />
    </div>
  );
}
