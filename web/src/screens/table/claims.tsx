/** "That is me": someone in another browser asks for their own seat, and someone at the table lets them in. */

import { useEffect, useState } from "preact/hooks";
import { isPocket } from "../../browser/site";
import { nameOf } from "../../connection/names";
import type { ClaimInfo, MemberInfo } from "../../connection/protocol";
import { Button } from "../../pieces/button";
import { announce } from "../../pieces/notices";
import { Portrait } from "../../pieces/portrait";
import { Sheet } from "../../pieces/sheet";
import { sound } from "../../pieces/sounds";
import { words } from "../../words";
import { number } from "../../words/grammar";
import { LinkNote, membersOf, phoneOf, type RoomProps } from "./parts";
import "./claims.css";

function ClaimCard({ member, claim }: { member: MemberInfo; claim?: ClaimInfo }) {
  return (
    <div class="carpet claim-card">
      <Portrait index={member.portrait} />
      <b>{nameOf(member)}</b>
      {claim && <output data-testid="claim-number">{number(claim.number)}</output>}
    </div>
  );
}

function WaitingToBeLetIn({ connection, room, member }: RoomProps & { member: MemberInfo }) {
  const say = words().claim;
  const up = connection.state.value === "up";
  const [asked, setAsked] = useState(false);
  // A claim lasts only as long as its link.
  useEffect(() => {
    setAsked(false);
    if (up) connection.ask({ type: "claim", member: member.id }).then(setAsked);
  }, [up]);
  useEffect(() => () => void (connection.me.peek() || connection.attempt({ type: "claim", member: null })), []);
  const claim = room.claims?.find((open) => open.number === connection.you.value.claim);
  const turnedDown = asked && !claim;
  return (
    <div class="stack">
      <LinkNote connection={connection} />
      <ClaimCard member={member} claim={claim} />
      <p role="status" class={turnedDown ? "problem" : undefined} data-testid="claim-state">
        {turnedDown ? say.turnedDown : claim?.agreed ? say.agreed : say.tellThem}
      </p>
      {!isPocket && <p class="faint">{say.nobodyThere}</p>}
    </div>
  );
}

/** With no `first`, it begins by asking who one is. */
export function ClaimSheet({ connection, room, first, onClose }: RoomProps & { first?: number; onClose(): void }) {
  const say = words().claim;
  const [chosen, setChosen] = useState(first ?? null);
  const [member] = membersOf(room, [chosen]);
  const people = room.members.filter(({ bot }) => !bot).sort((a, b) => Number(a.online) - Number(b.online));
  return (
    <Sheet title={member ? say.title : say.who} onClose={onClose}>
      {member ? (
        <WaitingToBeLetIn connection={connection} room={room} member={member} />
      ) : (
        <div class="row bystanders">
          {people.map((person) => (
            <Button key={person.id} testId="i-am" onClick={() => setChosen(person.id)}>
              <Portrait index={person.portrait} /> {nameOf(person)}
            </Button>
          ))}
        </div>
      )}
    </Sheet>
  );
}

function isMineToAnswer({ connection, room }: RoomProps, claim: ClaimInfo): boolean {
  const { member: me, operator } = connection.you.value;
  if (operator || membersOf(room, [claim.member]).some((member) => phoneOf(member) === me)) return true;
  return (
    !claim.agreed && (connection.isHost.value || membersOf(room, room.seats).some((member) => phoneOf(member) === me))
  );
}

/** A line for those who may answer a claim. It takes nobody's turn away: the question opens only at a tap. */
export function ClaimNotice({ connection, room }: RoomProps) {
  const say = words().claim;
  const [opened, setOpened] = useState<number | null>(null);
  const claims = (room.claims ?? []).filter((claim) => isMineToAnswer({ connection, room }, claim));
  const claim = claims.find((open) => open.number === opened) ?? claims[0];
  const [member] = membersOf(room, [claim?.member ?? null]);
  const text = member && (member === connection.me.value ? say.knocksAsYou : say.knocks(nameOf(member)));
  useEffect(() => {
    if (!text) return;
    announce(text);
    sound("chat");
  }, [claim?.number]);
  if (!claim || !member) return null;

  const answer = (wanted: boolean) => async () => {
    if (await connection.ask({ type: "let_in", claim: claim.number, wanted })) setOpened(null);
  };
  return (
    <div class="knock">
      <p>{text}</p>
      <Button tone="main" testId="knock" onClick={() => setOpened(claim.number)}>
        {say.look}
      </Button>
      {opened === claim.number && (
        <Sheet title={say.title} onClose={() => setOpened(null)}>
          <div class="stack">
            <ClaimCard member={member} claim={claim} />
            <p>{member === connection.me.value ? say.isItYou : say.isItThem(nameOf(member))}</p>
            <div class="button-grid">
              <Button tone="main" testId="let-in" onClick={answer(true)}>
                {say.letIn}
              </Button>
              <Button testId="keep-out" onClick={answer(false)}>
                {say.keepOut}
              </Button>
            </div>
          </div>
        </Sheet>
      )}
    </div>
  );
}
