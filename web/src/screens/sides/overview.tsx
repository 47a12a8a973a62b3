/** For someone at no side table while side games are played: a latecomer, or one who only watches. */
import { coverOf } from "../../games/registry";
import { words as common } from "../../words";
import { gameName, Page } from "../page";
import { ChatButton } from "../table/chat";
import { ClaimNotice } from "../table/claims";
import { TableInvite } from "../table/invite";
import { LinkNote, type RoomProps } from "../table/parts";
import { People } from "../table/people";
import { Tally } from "../table/tally";
import { Tables } from "./tables";
import { words } from "./words";

export function Overview(props: RoomProps) {
  const { connection, room } = props;
  const cover = coverOf(room.game);
  const isWaiting = room.queue.includes(connection.you.value.member ?? -1);
  // The players are on their tables above. Only the host has anything to do about them.
  const members = room.members.filter(({ id }) => connection.isHost.value || !room.seats.includes(id));
  return (
    <Page title={gameName(cover)} mood={cover?.mood} tools={<ChatButton {...props} />} class="narrow stack">
      <LinkNote connection={connection} />
      <ClaimNotice {...props} />
      <p class="next-game" role="status" data-testid="overview">
        {isWaiting ? words().inNextDeal : words().pickOne}
      </p>
      <Tables {...props} />
      <Tally room={room} />
      <div class="side-people">
        <People connection={connection} room={{ ...room, phase: "playing", seats: [], members }} />
      </div>
      <section class="panel" aria-label={common().lobby.invite}>
        <TableInvite code={room.code} />
      </section>
    </Page>
  );
}
