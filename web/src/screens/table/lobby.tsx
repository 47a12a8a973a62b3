import book from "icon:book-open-text-fill";
import play from "icon:play-fill";
import sliders from "icon:sliders-horizontal-fill";
import tv from "icon:television-simple-fill";
import { useState } from "preact/hooks";
import { hrefOf, linkTo } from "../../browser/route";
import { nameOf } from "../../connection/names";
import { edition } from "../../edition";
import type { Game } from "../../games/contract";
import { coverOf, covers } from "../../games/registry";
import { Button } from "../../pieces/button";
import { Icon } from "../../pieces/picture";
import { Sheet } from "../../pieces/sheet";
import { words } from "../../words";
import { spell } from "../../words/grammar";
import { CoverFan } from "../cover-fan";
import { FamilyCorner } from "../family/at-table";
import { gameName, Page } from "../page";
import { DealEveryone, OtherTables } from "../sides/slots";
import { ChatButton } from "./chat";
import { ClaimNotice } from "./claims";
import { DeckNote } from "./deck";
import { TableInvite } from "./invite";
import { NextGame } from "./next-game";
import { LinkNote, membersOf, playersAtTheDeal, type RoomProps } from "./parts";
import { People } from "./people";
import { CalmToggle, DaysNote, SettingsSheet } from "./settings";
import { Tally } from "./tally";
import "./lobby.css";

function GamePicker({ connection, room }: RoomProps) {
  return (
    <section class="game-picker" aria-label={words().lobby.game}>
      {covers.map((cover) => (
        <button
          key={cover.id}
          type="button"
          class="carpet"
          data-mood={cover.mood}
          data-testid={`pick-${cover.id}`}
          aria-pressed={cover.id === room.game}
          onClick={() => connection.ask({ type: "configure", game: cover.id })}
        >
          <CoverFan cover={cover} />
          <b>{gameName(cover)}</b>
        </button>
      ))}
    </section>
  );
}

export function RulesSheet({ id, game, onClose }: { id: string; game: Game; onClose(): void }) {
  return (
    <Sheet title={words().rulesOf(gameName(coverOf(id)))} wide onClose={onClose}>
      <div class="prose">
        <game.Rules />
      </div>
    </Sheet>
  );
}

export function BigScreenLink({ code }: { code: string }) {
  const to = `/t/${code}/screen`;
  const link = edition.isBoundToTab?.(code) ? linkTo(to) : { href: hrefOf(to), target: "_blank", rel: "noopener" };
  return (
    <a class="button plain" data-testid="big-screen" {...link}>
      <Icon of={tv} />
      <span>{words().play.bigScreen}</span>
    </a>
  );
}

export function WaitingForHost({ room }: Pick<RoomProps, "room">) {
  const [host] = membersOf(room, [room.host]);
  return host ? <p class="faint">{words().lobby.waitingFor(nameOf(host))}</p> : null;
}

function Start({ connection, room }: RoomProps) {
  if (!connection.isHost.value) return <WaitingForHost room={room} />;
  if (room.everyone) return <DealEveryone connection={connection} room={room} startId="start" />;
  return (
    <Button tone="main" icon={play} testId="start" onClick={() => connection.ask({ type: "start" })}>
      {words().lobby.start}
    </Button>
  );
}

export function Lobby({ connection, room, game }: RoomProps & { game: Game | undefined }) {
  const say = words();
  const [sheet, setSheet] = useState<"options" | "rules" | null>(null);
  const close = () => setSheet(null);
  const missing = playersAtTheDeal(room) - room.seats.length;
  return (
    <Page
      title={say.door.table(spell(room.code))}
      mood={coverOf(room.game)?.mood}
      tools={<ChatButton connection={connection} room={room} />}
      class="lobby"
    >
      <LinkNote connection={connection} />
      <ClaimNotice connection={connection} room={room} />
      <NextGame room={room} />
      <div class="lobby-columns">
        <div class="stack">
          <GamePicker connection={connection} room={room} />
          <DeckNote connection={connection} room={room} />
          <DaysNote connection={connection} room={room} />
          <People connection={connection} room={room} />
        </div>
        <div class="stack">
          <section class="panel" aria-label={say.lobby.invite}>
            <TableInvite code={room.code} />
          </section>
          {connection.isHost.value ? (
            <CalmToggle connection={connection} room={room} />
          ) : (
            room.settings.calm && <p class="faint">{`${say.calm.title}: ${say.calm.note}`}</p>
          )}
          <div class="button-grid">
            <Button icon={book} testId="rules" onClick={() => setSheet("rules")}>
              {say.play.rules}
            </Button>
            <BigScreenLink code={room.code} />
          </div>
          <OtherTables connection={connection} room={room} />
          <Tally room={room} />
          <FamilyCorner connection={connection} room={room} place="lobby" />
        </div>
      </div>
      <div class="lobby-start">
        {missing > 0 && connection.isHost.value && <p class="faint">{say.lobby.botsFill(missing)}</p>}
        <div>
          <Start connection={connection} room={room} />
          <Button icon={sliders} testId="options" onClick={() => setSheet("options")}>
            {say.settings.title}
          </Button>
        </div>
      </div>
      {game && sheet === "options" && <SettingsSheet connection={connection} room={room} game={game} onClose={close} />}
      {game && sheet === "rules" && <RulesSheet id={room.game} game={game} onClose={close} />}
    </Page>
  );
}
