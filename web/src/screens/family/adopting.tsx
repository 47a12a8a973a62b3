/** Takes a guest into the table's family: as someone new, or as a member whose phone it does not know. */
import { useState } from "preact/hooks";
import { nameOf } from "../../connection/names";
import type { Home, MemberInfo, RelativeInfo } from "../../connection/protocol";
import { Sheet } from "../../pieces/sheet";
import type { RoomProps } from "../table/parts";
import { presentMembers } from "./opening";
import { called, FaceButton, Likeness, Sure } from "./parts";
import { tableWords } from "./table-words";
import { words } from "./words";

interface Props extends RoomProps {
  guest: MemberInfo;
  home?: Home;
  onClose(): void;
}

function absentMembers(home: Home, code: string): RelativeInfo[] {
  const here = home.tables.find((table) => table.code === code)?.faces.map((face) => face.relative) ?? [];
  return presentMembers(home).filter(({ id }) => id !== home.you && !here.includes(id));
}

export function Adopting({ connection, room, guest, home, onClose }: Props) {
  const say = words().corner;
  const [known, setKnown] = useState<RelativeInfo | null>(null);
  const absent = home && !known ? absentMembers(home, room.code) : [];
  return (
    <Sheet title={say.adoptTitle(nameOf(guest))} onClose={onClose}>
      <div class="stack">
        <Likeness of={known ?? { name: nameOf(guest), portrait: guest.portrait }} />
        <Sure
          key={known?.id}
          harmless
          text={known ? say.adoptAsNote(called(known)) : say.adoptNote}
          yes={known ? say.adoptAsYes(called(known)) : tableWords().adopt}
          request={() => connection.attempt({ type: "adopt", member: guest.id, relative: known?.id })}
          onDone={onClose}
          onCancel={known ? () => setKnown(null) : onClose}
        />
        {absent.length > 0 && (
          <>
            <p class="heading ruled">{say.adoptAs}</p>
            <div class="family-faces">
              {absent.map((member) => (
                <FaceButton key={member.id} person={member} testId="adopt-as" onClick={() => setKnown(member)} />
              ))}
            </div>
          </>
        )}
      </div>
    </Sheet>
  );
}
