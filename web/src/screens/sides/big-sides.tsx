/** All the side tables on the big screen, above the one tally. */
import qr from "icon:qr-code-fill";
import { useState } from "preact/hooks";
import { edition } from "../../edition";
import type { Game } from "../../games/contract";
import { coverOf } from "../../games/registry";
import { Sheet } from "../../pieces/sheet";
import { Tool } from "../../pieces/tool";
import { words as common } from "../../words";
import { gameName, useSetting } from "../page";
import { SoundTool } from "../show/big-play";
import { useBigScale } from "../show/scale";
import { ClaimNotice } from "../table/claims";
import { CodeAndAddress, TableInvite } from "../table/invite";
import { WaitingForHost } from "../table/lobby";
import { LinkNote, type RoomProps } from "../table/parts";
import { Tally } from "../table/tally";
import { HomeTool, PreferencesTool } from "../tools";
import { BigSide } from "./big-side";
import { sidesInPlay } from "./slots";
import "./big-sides.css";

/** As many as fit in a row. */
const LEADERS_SHOWN = 14;
const MOST_IN_ONE_ROW = 3;
const MOST_COLUMNS = 5;

export default function BigSides({ connection, room, game }: RoomProps & { game: Game | undefined }) {
  const { invite } = common().lobby;
  const [inviting, setInviting] = useState(false);
  const cover = coverOf(room.game);
  const sides = room.sides ?? [];
  const rows = sides.length <= MOST_IN_ONE_ROW ? 1 : Math.max(2, Math.ceil(sides.length / MOST_COLUMNS));
  const columns = Math.ceil(sides.length / rows);
  useBigScale();
  useSetting(gameName(cover), cover?.mood);
  return (
    <div class="play big-screen big-sides">
      <header class="bar play-bar">
        <h1>{gameName(cover)}</h1>
        <LinkNote connection={connection} />
        {sidesInPlay(room).length === 0 && <WaitingForHost room={room} />}
        <div class="big-way-in" data-testid="way-in">
          {!edition.Invite && <CodeAndAddress code={room.code} />}
        </div>
        <Tool icon={qr} name={invite} testId="invite" onClick={() => setInviting(true)} />
        <SoundTool />
        <HomeTool />
        <PreferencesTool />
      </header>
      <ClaimNotice connection={connection} room={room} />
      <main data-rows={rows} style={{ "--columns": columns }}>
        <div class="big-sides-grid">
          {sides.map((side) => (
            <BigSide key={side.id} connection={connection} room={room} side={side} game={game} />
          ))}
        </div>
        <Tally room={room} most={LEADERS_SHOWN} />
      </main>
      {inviting && (
        <Sheet title={invite} onClose={() => setInviting(false)}>
          <TableInvite code={room.code} bare />
        </Sheet>
      )}
    </div>
  );
}
