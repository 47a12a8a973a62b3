/** /t/CODE/screen: the public table for a TV or a laptop, with the way to join always in sight. */
import { coverOf } from "../../games/registry";
import { words } from "../../words";
import { CoverFan } from "../cover-fan";
import { LogLines } from "../log";
import { gameName, Page } from "../page";
import { ClaimNotice } from "./claims";
import { TableInvite } from "./invite";
import { WaitingForHost } from "./lobby";
import { NextGame } from "./next-game";
import { LinkNote, type RoomProps } from "./parts";
import { People } from "./people";
import type { PlayProps } from "./play";
import { Tally } from "./tally";
import "./big-screen.css";

const LINES_SHOWN = 4;

export function BigLobby({ connection, room }: RoomProps) {
  const cover = coverOf(room.game);
  return (
    <Page title={words().product} mood={cover?.mood} class="big-lobby">
      <LinkNote connection={connection} />
      <ClaimNotice connection={connection} room={room} />
      <NextGame room={room} />
      <div class="lobby-columns">
        <div class="stack">
          <div class="row">
            {cover && <CoverFan cover={cover} />}
            <div>
              <h2>{gameName(cover)}</h2>
              <WaitingForHost room={room} />
            </div>
          </div>
          <People connection={connection} room={room} onBigScreen />
          <Tally room={room} />
        </div>
        <section class="panel" aria-label={words().lobby.invite}>
          <TableInvite code={room.code} bare />
        </section>
      </div>
    </Page>
  );
}

export function BigSide({ room, game, table }: PlayProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="panel stack big-side" aria-label={words().lobby.invite} tabIndex={0}>
      <TableInvite code={room.code} bare />
      {table.paused && <p class="problem">{words().refusals.paused}</p>}
      <LogLines lines={game.log(table).slice(-LINES_SHOWN)} />
    </section>
  );
}
