import { useState } from "preact/hooks";
import { coverOf } from "../../games/registry";
import { Button } from "../../pieces/button";
import { Portrait } from "../../pieces/portrait";
import { Sheet } from "../../pieces/sheet";
import { nameOf } from "../../round/names";
import type { Room } from "../../round/protocol";
import { words } from "../../words";
import { spell } from "../../words/grammar";
import { CoverFan } from "../cover-fan";
import { gameName, Page } from "../page";
import { PersonForm } from "../person";
import { LinkNote, membersOf, type RoomProps } from "./parts";
import "./door.css";

export const portraitsTaken = (room: Room, but?: number): number[] =>
  membersOf(room, room.seats).flatMap((member) => (member.bot || member.id === but ? [] : [member.portrait]));

/** The first that nobody has, so that no bot has to change its face. */
function unusedPortrait(room: Room): number | undefined {
  const used = membersOf(room, room.seats).map((member) => member.portrait);
  return [...used.keys(), used.length].find((index) => !used.includes(index));
}

/** Where someone who has followed a link gives their name. */
export function Door({ round, room, watch }: RoomProps & { watch(): void }) {
  const say = words().door;
  const cover = coverOf(room.game);
  const [host] = membersOf(room, [room.host]);
  const invitation = room.phase === "playing" ? say.inPlay : host && say.invitedBy(nameOf(host));
  return (
    <Page title={say.table(spell(room.code))} mood={cover?.mood} class="narrow stack">
      <LinkNote round={round} />
      <section class="carpet door">
        {cover && <CoverFan cover={cover} />}
        <div>
          <h2>{gameName(cover)}</h2>
          <p>{room.settings.locked ? words().refusals.table_locked : invitation}</p>
          <div class="door-faces">
            {membersOf(room, room.seats).map((member) => (
              <Portrait key={member.id} index={member.portrait} />
            ))}
          </div>
        </div>
      </section>
      <div class="panel">
        <PersonForm
          action={say.join}
          unused={unusedPortrait(room)}
          taken={portraitsTaken(room)}
          submit={(person) => round.attempt({ type: "join", ...person })}
        >
          <Button testId="watch" onClick={watch}>
            {say.watch}
          </Button>
        </PersonForm>
      </div>
    </Page>
  );
}

/** For someone with no seat: joins the table, or its queue. */
export function SitButton({ round, room }: RoomProps) {
  const [asking, setAsking] = useState(false);
  const me = round.me.value;
  if (me && (room.seats.includes(me.id) || room.queue.includes(me.id))) return null;
  const sit = () => (me ? round.ask({ type: "sit", wanted: true }) : setAsking(true));
  return (
    <>
      <Button testId="sit" onClick={sit}>
        {room.phase === "playing" ? words().lobby.joinQueue : words().lobby.sit}
      </Button>
      {asking && !me && (
        <Sheet title={words().person.title} onClose={() => setAsking(false)}>
          <PersonForm
            action={words().door.join}
            taken={portraitsTaken(room)}
            submit={(person) => round.attempt({ type: "join", ...person })}
          />
        </Sheet>
      )}
    </>
  );
}
