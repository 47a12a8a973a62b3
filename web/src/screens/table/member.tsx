/** What can be done about one person or bot, by themselves or by the host. */
import { useState } from "preact/hooks";
import { go } from "../../browser/route";
import { nameOf } from "../../connection/names";
import type { AnyRequest, Arrange, MemberInfo } from "../../connection/protocol";
import { Button } from "../../pieces/button";
import { Choice } from "../../pieces/fields";
import { Portrait } from "../../pieces/portrait";
import { Sheet } from "../../pieces/sheet";
import { words } from "../../words";
import { number } from "../../words/grammar";
import { AdoptButton } from "../family/at-table";
import { levelChoices } from "../levels";
import { PersonForm } from "../person";
import { portraitsTaken } from "./door";
import { TableInvite } from "./invite";
import { type RoomProps, SureButton } from "./parts";

type MemberProps = RoomProps & { member: MemberInfo };

/** Few people want to play against chance, so it comes last. */
const HEAD_STARTS_MS = [0, 100, 250, 500, 1000];

function Arrangement({ connection, room, member }: MemberProps) {
  const say = words();
  const place = room.seats.indexOf(member.id);
  const between = room.phase !== "playing";
  const arrange = (change: Partial<Arrange>) => connection.ask({ type: "arrange", member: member.id, ...change });
  if (place < 0) return null;
  return (
    <>
      {between && member.bot && (
        <Choice
          label={say.member.level}
          among={levelChoices()}
          value={member.bot}
          onChange={(level) => arrange({ level })}
        />
      )}
      {between && room.seats.length > 1 && (
        <Choice
          label={say.member.place}
          among={room.seats.map((_, index) => [index, number(index + 1)] as const)}
          value={place}
          onChange={(chosen) => arrange({ place: chosen })}
        />
      )}
      {room.real_time && !member.bot && (
        <Choice
          label={say.member.headStart}
          among={HEAD_STARTS_MS.map((ms) => [ms, number(ms / 1000)] as const)}
          value={member.head_start_ms}
          onChange={(ms) => arrange({ head_start_ms: ms })}
        />
      )}
    </>
  );
}

function Actions({
  connection,
  room,
  member,
  onClose,
  show,
}: MemberProps & { onClose(): void; show(part: Part): void }) {
  const say = words().member;
  const { id } = member;
  const isMe = id === connection.you.value.member;
  const isMine = isMe || (member.guest_of !== null && member.guest_of === connection.you.value.member);
  const isHost = connection.isHost.value;
  const isPerson = !member.bot;
  const inPlay = room.phase === "playing" && room.seats.includes(id);
  const hasPlace = room.seats.includes(id) || room.queue.includes(id);
  const act =
    (request: AnyRequest, then = onClose) =>
    async () =>
      (await connection.ask(request)) && then();
  if (!isMine && !isHost) return null;
  return (
    <>
      {isMe && (
        <Button testId="edit" onClick={() => show("edit")}>
          {say.edit}
        </Button>
      )}
      {isPerson && inPlay && (
        <Button testId="stand-in" onClick={act({ type: "stand_in", member: id, wanted: !member.stand_in })}>
          {member.stand_in ? say.handBack : say.standIn}
        </Button>
      )}
      {isPerson && (isMine || !member.online) && (
        <Button testId="move-seat" onClick={act({ type: "handover", member: id }, () => show("ticket"))}>
          {say.moveSeat}
        </Button>
      )}
      {isMe && hasPlace && !inPlay && (
        <Button testId="stand" onClick={act({ type: "sit", wanted: false })}>
          {words().lobby.stand}
        </Button>
      )}
      {isHost && isPerson && !isMe && member.guest_of === null && (
        <Button testId="make-host" onClick={act({ type: "make_host", member: id })}>
          {say.makeHost}
        </Button>
      )}
      {isPerson && (
        <SureButton testId="remove" onClick={act({ type: "remove", member: id }, isMe ? () => go("/") : onClose)}>
          {isMe ? say.leave : say.remove}
        </SureButton>
      )}
      {!isPerson && !inPlay && (
        <Button testId="remove" onClick={act({ type: "remove", member: id })}>
          {say.remove}
        </Button>
      )}
    </>
  );
}

type Part = "actions" | "edit" | "ticket";

export function MemberSheet(props: MemberProps & { onClose(): void }) {
  const { connection, room, member, onClose } = props;
  const say = words();
  const [part, setPart] = useState<Part>("actions");
  const ticket = connection.ticket.value;

  async function rename(person: { name: string; portrait: number }) {
    const refusal = await connection.attempt({ type: "join", ...person });
    if (!refusal) onClose();
    return refusal;
  }

  return (
    <Sheet title={nameOf(member)} onClose={onClose}>
      {part === "edit" && (
        <PersonForm action={say.person.save} first={member} taken={portraitsTaken(room, member.id)} submit={rename} />
      )}
      {part === "ticket" && ticket && <TableInvite code={room.code} ticket={ticket.ticket} />}
      {part === "actions" && (
        <div class="stack">
          <div class="row">
            <Portrait index={member.portrait} class="speaker" />
            {member.games > 0 && <p>{say.result.record(member.wins, member.games)}</p>}
          </div>
          {connection.isHost.value && <Arrangement {...props} />}
          <AdoptButton {...props} />
          <Actions {...props} show={setPart} />
        </div>
      )}
    </Sheet>
  );
}
