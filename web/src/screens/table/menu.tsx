import flag from "icon:flag-fill";
import gear from "icon:gear-six-fill";
import house from "icon:house-fill";
import pause from "icon:pause-fill";
import qr from "icon:qr-code-fill";
import sliders from "icon:sliders-horizontal-fill";
import { useState } from "preact/hooks";
import { linkTo } from "../../browser/route";
import { Part } from "../../pieces/backstage";
import { Button } from "../../pieces/button";
import { Icon } from "../../pieces/picture";
import { Sheet } from "../../pieces/sheet";
import { words } from "../../words";
import { spell } from "../../words/grammar";
import { FamilyCorner } from "../family/at-table";
import { tableWords } from "../family/table-words";
import { LanguageButton, PreferencesSheet } from "../preferences";
import { OtherTables } from "../sides/slots";
import { TableInvite } from "./invite";
import { BigScreenLink } from "./lobby";
import { SureButton } from "./parts";
import { People } from "./people";
import type { PlayProps } from "./play";
import { SettingsSheet } from "./settings";
import { Tally } from "./tally";

export function Menu({ connection, room, game, table, onClose }: PlayProps & { onClose(): void }) {
  const say = words();
  const [sheet, setSheet] = useState<"invite" | "settings" | "preferences" | null>(null);
  const back = () => setSheet(null);
  const playing = room.phase === "playing";
  const mayPause = playing && !table.paused && (connection.you.value.seats.length > 0 || connection.isHost.value);

  function stop() {
    connection.ask({ type: "pause", paused: true });
    onClose();
  }

  return (
    <Sheet title={say.door.table(spell(room.code))} onClose={onClose}>
      <div class="stack">
        <Part>
          <People connection={connection} room={room} />
        </Part>
        <Part>
          <div class="button-grid">
            {mayPause && (
              <Button icon={pause} testId="pause" onClick={stop}>
                {say.play.pause}
              </Button>
            )}
            <Button icon={qr} testId="invite" onClick={() => setSheet("invite")}>
              {say.lobby.invite}
            </Button>
            <Button icon={gear} testId="preferences" onClick={() => setSheet("preferences")}>
              {say.preferences.title}
            </Button>
            <Button icon={sliders} testId="options" onClick={() => setSheet("settings")}>
              {say.settings.ofTable}
            </Button>
            <LanguageButton tone="plain" />
            <BigScreenLink code={room.code} />
            <a class="button plain" data-testid="home" {...linkTo("/")}>
              <Icon of={house} />
              <span>{say.home}</span>
            </a>
            {playing && connection.isHost.value && (
              <SureButton icon={flag} testId="end-game" onClick={() => connection.ask({ type: "end_game" })}>
                {say.play.endGame}
              </SureButton>
            )}
          </div>
        </Part>
        {playing && connection.isHost.value && connection.you.value.family && (
          <p class="faint">{tableWords().endingLoses}</p>
        )}
        <Tally room={room} />
        <OtherTables connection={connection} room={room} />
        <FamilyCorner connection={connection} room={room} place="menu" />
      </div>
      {sheet === "invite" && (
        <Sheet title={say.lobby.invite} onClose={back}>
          <TableInvite code={room.code} />
        </Sheet>
      )}
      {sheet === "settings" && <SettingsSheet connection={connection} room={room} game={game} onClose={back} />}
      {sheet === "preferences" && <PreferencesSheet onClose={back} />}
    </Sheet>
  );
}
