/** The line under the board, for when a player is not simply playing: paused, stood in for, out or watching. */
import play from "icon:play-fill";
import type { ComponentChildren } from "preact";
import { nameOf } from "../../connection/names";
import { Button } from "../../pieces/button";
import { MoveButton } from "../../pieces/control";
import { words } from "../../words";
import { lazily } from "../lazily";
import { TablesButton } from "../sides/slots";
import { SitButton } from "./door";
import { membersOf, SureButton } from "./parts";
import type { PlayProps } from "./play";

const DaysStrip = lazily(() => import("../days/strip"));

function Line({ text, children }: { text?: string; children?: ComponentChildren }) {
  return (
    <div class="strip" data-testid="strip">
      {text && <p role="status">{text}</p>}
      {children}
    </div>
  );
}

export function Strip({ connection, room, game, table, showResult }: PlayProps & { showResult?: () => void }) {
  const say = words().play;
  const me = connection.me.value;
  const seated = connection.you.value.seats.length > 0;
  const isSplit = Boolean(room.sides?.length);
  const isOut = (seat: number) => Boolean(game.isOut?.(table.view, seat));
  const standIn = (wanted: boolean) => me && connection.ask({ type: "stand_in", member: me.id, wanted });

  if (table.view.result) {
    return showResult ? (
      <Line>
        <Button tone="main" testId="show-result" onClick={showResult}>
          {words().result.show}
        </Button>
      </Line>
    ) : null;
  }
  // The board takes its full height before the count ends, so that nothing moves as a race goes on.
  if (room.counting_down) return null;
  const people = membersOf(room, room.seats).filter(({ bot }) => !bot);
  if (!seated && !room.days && people.length > 0 && !people.some(({ online }) => online)) {
    return (
      <Line text={say.playersGone}>
        {isSplit && <TablesButton connection={connection} room={room} />}
        {connection.isHost.value && (
          <SureButton testId="take-over" onClick={() => connection.ask({ type: "end_game" })}>
            {say.endGame}
          </SureButton>
        )}
      </Line>
    );
  }
  if (table.paused) {
    const [pauser] = membersOf(room, [room.paused_by]);
    const resume = () => connection.ask({ type: "pause", paused: false });
    return (
      <Line text={pauser ? say.pausedBy(nameOf(pauser)) : words().refusals.paused}>
        {isSplit && !seated && <TablesButton connection={connection} room={room} />}
        {(seated || connection.isHost.value) && (
          <Button tone="main" icon={play} testId="resume" onClick={resume}>
            {say.resume}
          </Button>
        )}
      </Line>
    );
  }
  if (!seated) {
    const place = me ? room.queue.indexOf(me.id) : -1;
    const text = place >= 0 ? say.inLine(place) : say.watching;
    // Beside two buttons, the words would take a second row from the board.
    return (
      <Line text={isSplit ? undefined : text}>
        <SitButton connection={connection} room={room} />
        {isSplit && <TablesButton connection={connection} room={room} />}
      </Line>
    );
  }
  if (table.players.every((player) => room.match?.players[player.seat]?.bot || isOut(player.seat))) {
    return (
      <Line text={say.onlyBotsLeft}>
        <MoveButton testId="skip" use={connection.state.value === "up" && (() => connection.attempt({ type: "skip" }))}>
          {say.skip}
        </MoveButton>
      </Line>
    );
  }
  if (me?.stand_in) {
    return (
      <Line text={say.botPlaysForYou}>
        <Button tone="main" testId="im-back" onClick={() => standIn(false)}>
          {say.imBack}
        </Button>
      </Line>
    );
  }
  if (!connection.you.value.seats.every(isOut)) {
    return room.days ? <DaysStrip connection={connection} room={room} game={game} table={table} /> : null;
  }
  return (
    <Line text={say.youAreOut}>
      <Button onClick={() => standIn(true)}>{say.leaveToBot}</Button>
    </Line>
  );
}
