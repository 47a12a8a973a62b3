/** /t/CODE/screen between games: who has come, and the way in. screens/show/ has the big screen in play. */
import crown from "icon:crown-simple-fill";
import { nameOf, seated } from "../../connection/names";
import type { MemberInfo } from "../../connection/protocol";
import { coverOf } from "../../games/registry";
import { Icon } from "../../pieces/picture";
import { Portrait } from "../../pieces/portrait";
import { Seat } from "../../pieces/seat";
import { words } from "../../words";
import { language } from "../../words/language";
import { CoverFan } from "../cover-fan";
import { gameName, Page } from "../page";
import { useBigScale } from "../show/scale";
import { Slides } from "../show/slides";
import { ClaimNotice } from "./claims";
import { TableInvite } from "./invite";
import { WaitingForHost } from "./lobby";
import { NextGame } from "./next-game";
import { LinkNote, membersOf, type RoomProps } from "./parts";
import { Tally } from "./tally";
import "./people.css";
import "./big-screen.css";

/** As many as a slide holds. */
const IN_A_GROUP = 12;
const LEADERS_SHOWN = 8;

function Seats({ connection, room }: RoomProps) {
  const say = words().lobby;
  return (
    <section class="carpet big-seats" aria-label={say.seats} data-testid="seats">
      {membersOf(room, room.seats).map((sitter, seat) => (
        <Seat
          key={sitter.id}
          player={seated(connection, { ...sitter, member: sitter.id }, seat)}
          badge={sitter.id === room.host && <Icon of={crown} class="crown" />}
        />
      ))}
      {Array.from({ length: room.most_seats - room.seats.length }, (_, index) => (
        <p key={`free-${index}`} class="seat">
          <span class="free-seat" />
          {say.freeSeat}
        </p>
      ))}
    </section>
  );
}

function Crowd({ title, members }: { title: string; members: readonly MemberInfo[] }) {
  const groups = Array.from({ length: Math.ceil(members.length / IN_A_GROUP) }, (_, index) =>
    members.slice(index * IN_A_GROUP, (index + 1) * IN_A_GROUP),
  );
  return (
    <>
      {groups.map((group, index) => (
        <div key={index} class="big-crowd">
          <h2 class="heading">{title}</h2>
          <ul class="bare-list">
            {group.map((member) => (
              <li key={member.id}>
                <Portrait index={member.portrait} />
                <span dir="auto">{nameOf(member)}</span>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </>
  );
}

export function BigLobby({ connection, room }: RoomProps) {
  const say = words().lobby;
  const cover = coverOf(room.game);
  const watching = room.members.filter(({ id }) => !room.seats.includes(id) && !room.queue.includes(id));
  useBigScale();
  return (
    <Page title={words().product} mood={cover?.mood} class="big-lobby">
      <LinkNote connection={connection} />
      <ClaimNotice connection={connection} room={room} />
      <div class="big-lobby-columns">
        <div class="big-gathering">
          <div class="row">
            {cover && <CoverFan cover={cover} />}
            <div>
              <h2>{gameName(cover)}</h2>
              <WaitingForHost room={room} />
            </div>
          </div>
          <Seats connection={connection} room={room} />
          <Slides>
            {room.members.length === room.seats.length && <p class="big-pitch">{cover?.words[language.value].pitch}</p>}
            <NextGame room={room} />
            <Tally room={room} most={LEADERS_SHOWN} />
            <Crowd title={say.queue} members={membersOf(room, room.queue)} />
            <Crowd title={say.audience} members={watching} />
          </Slides>
        </div>
        <section class="panel" aria-label={say.invite}>
          <TableInvite code={room.code} bare />
        </section>
      </div>
    </Page>
  );
}
