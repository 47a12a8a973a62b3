/** On the host's phone, during a game: who has lost their link, and the way to a new code. */
import cross from "icon:x-bold";
import { useEffect, useState } from "preact/hooks";
import { nameOf } from "../../connection/names";
import { Button, IconButton } from "../../pieces/button";
import type { RoomProps } from "../../screens/table/parts";
import { list } from "../../words/grammar";
import { isGuestAt } from "../hosts";
import { inviting } from "./inviting";
import { words } from "./words";
import "./pairing.css";

export default function AwayNotice({ connection, room }: RoomProps) {
  const say = words().away;
  const away = room.members.filter(({ id, bot, online }) => room.seats.includes(id) && !bot && !online);
  /** The host has said that these are not coming back. */
  const [gone, setGone] = useState<number[]>([]);
  const ids = away.map(({ id }) => id);
  useEffect(() => setGone(gone.filter((id) => ids.includes(id))), [ids.join()]);
  const names = away.filter(({ id }) => !gone.includes(id)).map(nameOf);
  if (names.length === 0 || isGuestAt(room.code)) return null;

  function invite(): void {
    // Two scans for each guest take longer than a stand-in waits.
    if (room.phase === "playing") connection.attempt({ type: "pause", paused: true });
    inviting.value = { code: room.code };
  }

  return (
    <section class="knock pairing-away" aria-label={say.showCode} data-testid="away">
      <p role="status">{(names.length > 1 ? say.several : say.one)(list(names))}</p>
      <Button tone="main" testId="invite-again" onClick={invite}>
        {say.showCode}
      </Button>
      <IconButton icon={cross} label={say.hide} testId="hide-away" onClick={() => setGone(ids)} />
    </section>
  );
}
