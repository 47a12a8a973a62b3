import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { nameOf } from "../../connection/names";
import type { Room } from "../../connection/protocol";
import { coverOf } from "../../games/registry";
import { PORTRAITS } from "../../generated/constants";
import { Button } from "../../pieces/button";
import { Portrait } from "../../pieces/portrait";
import { Sheet } from "../../pieces/sheet";
import { words } from "../../words";
import { spell } from "../../words/grammar";
import { nameKey } from "../../words/names";
import { CoverFan } from "../cover-fan";
import { ComeInAsRelative, useVouching } from "../family/entry";
import { gameName, Page, Waiting } from "../page";
import { PersonForm } from "../person";
import { ClaimNotice, ClaimSheet } from "./claims";
import { LinkNote, membersOf, type RoomProps } from "./parts";
import "./door.css";

export const portraitsTaken = (room: Room, but?: number): number[] =>
  room.members.flatMap((member) => (member.bot || member.id === but ? [] : [member.portrait]));

/** The first that nobody has, so that no bot has to change its face. */
function unusedPortrait(room: Room): number | undefined {
  const used = room.members.map((member) => member.portrait);
  return [...Array(PORTRAITS).keys()].find((index) => !used.includes(index));
}

/** Joins as someone new, or leads to "that is me" for someone who has a place already. */
function JoinForm({ connection, room, children }: RoomProps & { children?: ComponentChildren }) {
  const say = words();
  const [namesake, setNamesake] = useState<number | undefined>();
  const [claiming, setClaiming] = useState(false);
  const [same] = membersOf(room, [namesake ?? null]);
  const someoneMayReturn = room.phase !== "lobby" || room.members.some((member) => !member.online);

  async function join(person: { name: string; portrait: number }) {
    const refusal = await connection.attempt({ type: "join", ...person });
    const key = refusal && nameKey(person.name);
    setNamesake(room.members.find((member) => key && nameKey(member.name) === key)?.id);
    return refusal;
  }

  return (
    <>
      <PersonForm action={say.door.join} unused={unusedPortrait(room)} taken={portraitsTaken(room)} submit={join}>
        {same && (
          <Button tone="main" testId="that-is-me" onClick={() => setClaiming(true)}>
            {say.claim.thatIsMe(nameOf(same))}
          </Button>
        )}
        {children}
        {!same && someoneMayReturn && (
          <Button tone="quiet" testId="was-here" onClick={() => setClaiming(true)}>
            {say.claim.wasHere}
          </Button>
        )}
      </PersonForm>
      {claiming && (
        <ClaimSheet connection={connection} room={room} first={same?.id} onClose={() => setClaiming(false)} />
      )}
    </>
  );
}

/** Where someone who has followed a link gives their name. */
export function Door({ connection, room, watch }: RoomProps & { watch(): void }) {
  const say = words().door;
  const cover = coverOf(room.game);
  const [host] = membersOf(room, [room.host]);
  const invitation = room.phase === "playing" ? say.inPlay : host && say.invitedBy(nameOf(host));
  const vouching = useVouching({ connection, room }, true);
  if (vouching.isAwaited) return <Waiting />;
  return (
    <Page title={say.table(spell(room.code))} mood={cover?.mood} class="narrow stack">
      <LinkNote connection={connection} />
      <ClaimNotice connection={connection} room={room} />
      {connection.you.value.seat_moved && (
        <p class="next-game" role="status" data-testid="seat-moved">
          {say.seatMoved}
        </p>
      )}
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
      <ComeInAsRelative {...vouching} />
      <div class="panel">
        <JoinForm connection={connection} room={room}>
          <Button testId="watch" onClick={watch}>
            {say.watch}
          </Button>
        </JoinForm>
      </div>
    </Page>
  );
}

/** For someone with no seat: joins the table, or its queue. */
export function SitButton({ connection, room }: RoomProps) {
  const [asking, setAsking] = useState(false);
  const vouching = useVouching({ connection, room }, false);
  const me = connection.me.value;
  if (me && (room.seats.includes(me.id) || room.queue.includes(me.id))) return null;
  const sit = async () => (me ? connection.ask({ type: "sit", wanted: true }) : setAsking(!(await vouching.comeIn())));
  return (
    <>
      <Button testId="sit" disabled={vouching.isBusy} onClick={sit}>
        {room.phase === "playing" ? words().lobby.joinQueue : words().lobby.sit}
      </Button>
      {asking && !me && (
        <Sheet title={words().person.title} onClose={() => setAsking(false)}>
          <div class="stack">
            {vouching.refusal && <ComeInAsRelative {...vouching} />}
            <JoinForm connection={connection} room={room} />
          </div>
        </Sheet>
      )}
    </>
  );
}
