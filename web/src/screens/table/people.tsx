/** Who is at the table: in the seats, in the queue and watching. A tap on anyone shows what can be done about them. */
import crown from "icon:crown-simple-fill";
import plus from "icon:plus-bold";
import userPlus from "icon:user-plus-fill";
import { useState } from "preact/hooks";
import { nameOf, seated } from "../../connection/names";
import type { MemberInfo, Room } from "../../connection/protocol";
import { Button } from "../../pieces/button";
import { Icon } from "../../pieces/picture";
import { Portrait } from "../../pieces/portrait";
import { Seat } from "../../pieces/seat";
import { Sheet } from "../../pieces/sheet";
import { words } from "../../words";
import { sayRefusal } from "../../words/refusal";
import { lazily } from "../lazily";
import { NameField } from "../person";
import { elsewhere } from "../sides/slots";
import { SitButton } from "./door";
import { MemberSheet } from "./member";
import { membersOf, type RoomProps } from "./parts";
import "./people.css";

const RelativesToSeat = lazily(() => import("../family/seating"));

function roleOf({ connection, room }: RoomProps, member: MemberInfo): string {
  const say = words().lobby;
  const [keeper] = membersOf(room, [member.guest_of]);
  if (member.bot) return say.levels[member.bot];
  if (keeper) return say.guest(nameOf(keeper));
  return [member === connection.me.value && say.you, member.id === room.host && say.host]
    .filter(Boolean)
    .join(words().comma);
}

function GuestSheet({ connection, room, onClose }: RoomProps & { onClose(): void }) {
  const say = words().lobby;
  const { family } = connection.you.value;
  const [name, setName] = useState("");
  const [refusal, setRefusal] = useState<string | null>(null);
  async function add(event: Event) {
    event.preventDefault();
    const refused = await connection.attempt({ type: "add_guest", name, queue: true });
    if (refused) setRefusal(refused);
    else onClose();
  }
  return (
    <Sheet title={say.addGuest} onClose={onClose}>
      <form class="stack" onSubmit={add}>
        {family && <RelativesToSeat connection={connection} room={room} id={family.id} onSeated={onClose} />}
        <NameField label={say.guestName} name={name} onChange={setName} />
        {refusal && (
          <p class="problem" role="alert">
            {sayRefusal(refusal)}
          </p>
        )}
        <Button tone="main" submit testId="submit">
          {say.add}
        </Button>
      </form>
    </Sheet>
  );
}

function Bystanders(props: { title: string; members: readonly MemberInfo[]; open(id: number): void; testId: string }) {
  if (props.members.length === 0) return null;
  return (
    <section data-testid={props.testId}>
      <h2 class="heading">{props.title}</h2>
      <div class="row bystanders">
        {props.members.map((member) => (
          <button key={member.id} type="button" class="button plain" onClick={() => props.open(member.id)}>
            <Portrait index={member.portrait} />
            <span>{nameOf(member)}</span>
          </button>
        ))}
      </div>
    </section>
  );
}

function FreeSeat({ connection }: Pick<RoomProps, "connection">) {
  const say = words().lobby;
  const face = <span class="free-seat">{connection.isHost.value && <Icon of={plus} />}</span>;
  if (!connection.isHost.value)
    return (
      <div class="place">
        {face}
        {say.freeSeat}
      </div>
    );
  return (
    <button
      type="button"
      class="place"
      data-testid="add-bot"
      onClick={() => connection.ask({ type: "add_bot", level: "normal" })}
    >
      {face}
      {say.addBot}
    </button>
  );
}

const SEATS_IN_A_ROW = 4;

/** A second row of empty seats would push the invitation off a phone's screen. */
const freeSeatsShown = ({ most_seats, seats }: Room): number =>
  Math.min(most_seats - seats.length, Math.max(1, SEATS_IN_A_ROW - seats.length));

export function People({ connection, room, onBigScreen }: RoomProps & { onBigScreen?: boolean }) {
  const say = words().lobby;
  const [opened, setOpened] = useState<number | "guest" | null>(null);
  const [member] = membersOf(room, [opened === "guest" ? null : opened]);
  const close = () => setOpened(null);
  const between = room.phase !== "playing";
  const away = elsewhere(room);
  const watching = room.members.filter(({ id }) => ![...room.seats, ...room.queue, ...away.ids].includes(id));
  const takesGuest = between && !room.real_time && connection.me.value;
  return (
    <div class="stack">
      <section class="carpet places" aria-label={say.seats} data-testid="seats">
        {membersOf(room, room.seats).map((sitter, seat) => (
          <button key={sitter.id} type="button" class="place" data-testid="member" onClick={() => setOpened(sitter.id)}>
            <Seat
              player={seated(connection, { ...sitter, member: sitter.id }, seat)}
              badge={sitter.id === room.host && <Icon of={crown} class="crown" />}
            />
            {roleOf({ connection, room }, sitter)}
          </button>
        ))}
        {between &&
          Array.from({ length: freeSeatsShown(room) }, (_, index) => (
            <FreeSeat key={`free-${index}`} connection={connection} />
          ))}
      </section>
      {takesGuest && (
        <Button icon={userPlus} class="add-guest" testId="add-guest" onClick={() => setOpened("guest")}>
          {say.addGuest}
        </Button>
      )}
      {!onBigScreen && <SitButton connection={connection} room={room} />}
      <Bystanders title={away.title} members={membersOf(room, away.ids)} open={setOpened} testId="elsewhere" />
      <Bystanders title={say.queue} members={membersOf(room, room.queue)} open={setOpened} testId="queue" />
      <Bystanders title={say.audience} members={watching} open={setOpened} testId="audience" />
      {room.watchers > 0 && !onBigScreen && <p class="faint">{say.watchers(room.watchers)}</p>}
      {member && <MemberSheet connection={connection} room={room} member={member} onClose={close} />}
      {opened === "guest" && <GuestSheet connection={connection} room={room} onClose={close} />}
    </div>
  );
}
