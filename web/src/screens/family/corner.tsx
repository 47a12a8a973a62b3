/** For a member at their family's table: the way to its page, the guests to take in, and new phones that knock. */
import { useEffect, useState } from "preact/hooks";
import { knownFamily } from "../../browser/families";
import { nameOf } from "../../connection/names";
import type { YourFamily } from "../../connection/protocol";
import { Sheet } from "../../pieces/sheet";
import { membersOf, type RoomProps } from "../table/parts";
import { Offer } from "./at-table";
import { FamilyCard } from "./card";
import { Claims } from "./claims";
import { FaceButton, Likeness, Sure, waitingAt } from "./parts";
import { tableWords } from "./table-words";
import { useHome } from "./use-home";
import { words } from "./words";
import "./corner.css";

function Guests({ connection, room, ids }: RoomProps & { ids: readonly number[] }) {
  const say = words().corner;
  const [chosen, setChosen] = useState<number | null>(null);
  const guests = membersOf(room, ids);
  const guest = guests.find(({ id }) => id === chosen);
  const close = () => setChosen(null);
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
        <Sheet title={say.adoptTitle(nameOf(guest))} onClose={close}>
          <div class="stack">
            <Likeness of={{ name: nameOf(guest), portrait: guest.portrait }} />
            <Sure
              harmless
              text={say.adoptNote}
              yes={tableWords().adopt}
              request={() => connection.attempt({ type: "adopt", member: guest.id })}
              onDone={close}
              onCancel={close}
            />
          </div>
        </Sheet>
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
      <Guests connection={connection} room={room} ids={family.guests} />
    </div>
  );
}
