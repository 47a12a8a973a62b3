import type { ComponentChildren } from "preact";
import { preferences } from "../../browser/preferences";
import { nameOf } from "../../connection/names";
import type { Settings } from "../../connection/protocol";
import type { Game } from "../../games/contract";
import { Choice, Toggle } from "../../pieces/fields";
import { Sheet } from "../../pieces/sheet";
import { words } from "../../words";
import { number } from "../../words/grammar";
import { lazily } from "../lazily";
import { Deck } from "./deck";
import { membersOf, playersAtTheDeal, type RoomProps } from "./parts";

const LobbyNote = lazily(() => import("../days/lobby-note"));
const TurnLength = lazily(() => import("../days/turn-length"));
const OrdersButton = lazily(() => import("../days/orders-button"));

const seconds = (choices: readonly number[]) => choices.map((value) => [value, number(value)] as const);

/** The browser remembers it, for the next table that it makes. */
export function CalmToggle({ connection, room }: RoomProps) {
  const say = words().calm;
  function change(calm: boolean) {
    preferences.calm.value = calm;
    connection.configure({ settings: { ...room.settings, calm } });
  }
  return <Toggle label={say.title} note={say.note} value={Boolean(room.settings.calm)} onChange={change} />;
}

/** Tells everyone in the lobby that the game will be played over days, if it will. */
export const DaysNote = (props: RoomProps) => (props.room.days ? <LobbyNote {...props} /> : null);

function OverDays({ connection, room }: RoomProps) {
  const say = words().settings;
  const length = room.settings.over_days;
  const set = (over_days: Settings["over_days"]) => connection.configure({ settings: { ...room.settings, over_days } });
  return (
    <ForHost connection={connection}>
      <Toggle
        label={say.overDays}
        note={say.overDaysNote}
        value={Boolean(length)}
        onChange={(on) => set(on ? "one_day" : null)}
      />
      {length && <TurnLength value={length} onChange={set} />}
    </ForHost>
  );
}

function TableSettings({ connection, room, game }: RoomProps & { game: Game }) {
  const say = words().settings;
  const { settings } = room;
  const starters = membersOf(room, room.seats).map((member) => [member.id, nameOf(member)] as const);
  function bound<Name extends keyof Settings>(name: Name) {
    const onChange = (value: Settings[Name]) => connection.configure({ settings: { ...settings, [name]: value } });
    return { value: settings[name] as Required<Settings>[Name], onChange };
  }
  return (
    <>
      <CalmToggle connection={connection} room={room} />
      {room.phase !== "playing" && (
        <Choice<number | null> label={say.starter} among={[[null, say.byLot], ...starters]} {...bound("starter")} />
      )}
      <Toggle label={say.hints} note={say.hintsNote} {...bound("hints")} />
      {game.takesAdvice && <Toggle label={say.coach} note={say.coachNote} {...bound("coach")} />}
      {room.real_time && !settings.calm && (
        <Toggle label={say.racesByLot} note={say.racesByLotNote} {...bound("races_by_lot")} />
      )}
      <Toggle label={say.locked} note={say.lockedNote} {...bound("locked")} />
      {!settings.calm && !settings.over_days && (
        <Choice<number | null>
          label={say.turnClock}
          among={[[null, say.gameDefault], [0, say.none], ...seconds([15, 30, 60, 120])]}
          {...bound("turn_seconds")}
        />
      )}
      {!settings.over_days && (
        <Choice<number> label={say.grace} among={seconds([15, 45, 120, 600])} {...bound("grace_seconds")} />
      )}
    </>
  );
}

function ForHost({ connection, children }: Pick<RoomProps, "connection"> & { children: ComponentChildren }) {
  return (
    <fieldset disabled={!connection.isHost.value}>
      <div class="stack">{children}</div>
    </fieldset>
  );
}

/** The game's options, between games, and the table's settings. Everyone may look. */
export function SettingsSheet({ connection, room, game, onClose }: RoomProps & { game: Game; onClose(): void }) {
  const say = words().settings;
  const inLobby = room.phase === "lobby";
  const players = playersAtTheDeal(room);
  return (
    <Sheet title={inLobby ? say.title : say.ofTable} onClose={onClose}>
      <div class="stack">
        {!connection.isHost.value && <p class="faint">{say.onlyHost}</p>}
        {!room.real_time && !room.match?.lesson && <OverDays connection={connection} room={room} />}
        {room.days && <OrdersButton connection={connection} room={room} game={game} />}
        {inLobby && (
          <ForHost connection={connection}>
            <game.Options
              options={room.options}
              players={players}
              change={(options) => connection.configure({ options })}
            />
          </ForHost>
        )}
        {inLobby && game.loadDeckGuide && <Deck connection={connection} room={room} game={game} />}
        <ForHost connection={connection}>
          {inLobby && <h2 class="heading ruled">{say.ofTable}</h2>}
          <TableSettings connection={connection} room={room} game={game} />
        </ForHost>
      </div>
    </Sheet>
  );
}
