/** A game on the big screen: whose turn it is above the board, and beside it who did what. */
import pause from "icon:pause-fill";
import qr from "icon:qr-code-fill";
import speaker from "icon:speaker-slash-fill";
import { useState } from "preact/hooks";
import { preferences } from "../../browser/preferences";
import type { Position } from "../../connection/connection";
import { nameOf } from "../../connection/names";
import { edition } from "../../edition";
import { coverOf } from "../../games/registry";
import { Button } from "../../pieces/button";
import { Icon } from "../../pieces/picture";
import { Portrait } from "../../pieces/portrait";
import { useInertIf } from "../../pieces/sheet";
import { hasAudio, sound } from "../../pieces/sounds";
import { Tool } from "../../pieces/tool";
import { words } from "../../words";
import { gameName } from "../page";
import { ClaimNotice } from "../table/claims";
import { Countdown } from "../table/countdown";
import { CodeAndAddress, TableInvite } from "../table/invite";
import { membersOf } from "../table/parts";
import type { PlayProps } from "../table/play";
import type { ResultState } from "../table/result";
import { Status } from "../table/status";
import { HomeTool, PreferencesTool } from "../tools";
import { BigMoment } from "./big-moment";
import { BigResult } from "./big-result";
import { Captions } from "./captions";
import { useBigScale } from "./scale";
import { showWords } from "./words";
import "./big-play.css";

function WhoseTurn({ table }: Pick<PlayProps, "table">) {
  const player = table.players[table.view.turn];
  if (!player || table.view.result || table.intermission) return null;
  return (
    <p key={player.seat} class="whose-turn" data-testid="whose-turn">
      <Portrait index={player.portrait} />
      <span>
        {showWords().inTurn} <b>{player.name}</b>
      </span>
    </p>
  );
}

/** A browser keeps silent until its page is touched, and nobody would think of touching this one. */
export function SoundTool() {
  if (hasAudio.value || preferences.muted.value) return null;
  return (
    <Tool icon={speaker} name={showWords().soundOn} testId="sound-on" onClick={() => setTimeout(sound, 100, "good")} />
  );
}

function Paused({ room }: Pick<PlayProps, "room">) {
  const [pauser] = membersOf(room, [room.paused_by]);
  return (
    <div class="big-pause" role="status" data-testid="paused">
      <p>
        <Icon of={pause} />
        {pauser ? words().play.pausedBy(nameOf(pauser)) : words().refusals.paused}
      </p>
    </div>
  );
}

/** The QR code gives its room to the captions, unless the game has stopped or someone asks for it. */
function Side({ room, game, table, result }: PlayProps & { result: ResultState }) {
  const { invite } = words().lobby;
  const [asked, setAsked] = useState(false);
  const stopped = table.paused && !room.counting_down;
  return (
    <div class="big-side">
      {stopped || asked ? (
        <section class="panel big-invite" aria-label={invite}>
          <TableInvite code={room.code} bare />
        </section>
      ) : (
        <Captions lines={game.log(table)} players={table.players} />
      )}
      {result.toggle && (
        <Button tone="main" testId="show-result" onClick={result.toggle}>
          {words().result.show}
        </Button>
      )}
      {!stopped && (
        <div class="big-way-in" data-testid="way-in">
          <div>{!edition.Invite && !asked && <CodeAndAddress code={room.code} />}</div>
          <Tool
            icon={qr}
            name={asked ? words().pieces.close : invite}
            testId="invite"
            onClick={() => setAsked(!asked)}
          />
        </div>
      )}
    </div>
  );
}

export function BigPlay({ clock, result, ...parts }: PlayProps & { clock: Position["clock"]; result: ResultState }) {
  const { connection, room, game, table } = parts;
  useBigScale();
  return (
    <div class="play big-screen">
      <header class="bar play-bar">
        <h1 class="unseen">{gameName(coverOf(room.match?.game ?? ""))}</h1>
        <WhoseTurn table={table} />
        <Status {...parts} clock={clock} />
        <SoundTool />
        <HomeTool />
        <PreferencesTool />
      </header>
      <ClaimNotice connection={connection} room={room} />
      <main class="play-main">
        <div class="play-stage">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <div class="play-board" data-testid="board" tabIndex={0} {...useInertIf(result.shown)}>
            <game.Board key={table.key} table={table} showResult={result.reach} />
          </div>
          {room.counting_down ? <Countdown /> : table.paused && <Paused room={room} />}
        </div>
        {result.shown ? <BigResult {...parts} hide={result.toggle} /> : <Side {...parts} result={result} />}
        <BigMoment game={game} table={table} result={result} />
      </main>
    </div>
  );
}
