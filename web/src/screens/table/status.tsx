/** The one line that says whose move it is: the game's status, the lesson's guide, or that the link is down. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Position } from "../../connection/connection";
import { useIsBuilt } from "../../pieces/backstage";
import { classes } from "../../pieces/classes";
import { findAnchor } from "../../pieces/flights";
import { announce } from "../../pieces/notices";
import { useIsLate } from "../../pieces/overdue";
import { Portrait } from "../../pieces/portrait";
import { sound } from "../../pieces/sounds";
import { words } from "../../words";
import { number } from "../../words/grammar";
import { lazily } from "../lazily";
import { LinkNote } from "./parts";
import type { PlayProps } from "./play";
import "./status.css";

const WhoIsAwaited = lazily(() => import("../days/who-is-awaited"));

const GUIDE_PORTRAIT = 5;
const HURRY_SECONDS = 5;
/** A quick link has answered by then, so the line does not flicker. */
const ON_ITS_WAY_MS = 300;

function TurnClock({ clock }: { clock: NonNullable<Position["clock"]> }) {
  const secondsLeft = () => Math.max(0, Math.ceil((clock.ends - performance.now()) / 1000));
  const [, setSeconds] = useState(secondsLeft);
  const seconds = secondsLeft();
  useEffect(() => {
    const timer = setInterval(() => setSeconds(secondsLeft()), 200);
    return () => clearInterval(timer);
  }, [clock]);
  useEffect(() => {
    if (seconds !== HURRY_SECONDS) return;
    sound("hurry");
    announce(words().play.secondsLeft(seconds));
  }, [seconds]);
  return (
    <span
      class={classes("turn-clock", seconds <= HURRY_SECONDS && "hurry")}
      role="timer"
      aria-label={words().play.secondsLeft(seconds)}
      data-testid="turn-clock"
    >
      {number(seconds)}
    </span>
  );
}

/** Rings the anchors that the guide speaks of. */
function usePointing(anchors: readonly string[] = []): void {
  const isBuilt = useIsBuilt();
  useLayoutEffect(() => {
    if (!isBuilt) return;
    let pointed: (HTMLElement | null)[] = [];
    // The board is drawn after this line is.
    const frame = requestAnimationFrame(() => {
      pointed = anchors.map(findAnchor);
      for (const element of pointed) element?.setAttribute("data-pointed", "");
    });
    return () => {
      cancelAnimationFrame(frame);
      for (const element of pointed) element?.removeAttribute("data-pointed");
    };
  });
}

export function Status({
  connection,
  room,
  game,
  table,
  clock,
  covered,
}: PlayProps & { clock: Position["clock"]; covered?: boolean }) {
  const status = covered ? { text: words().passing.lookAway, mine: false, stands: true } : game.status(table);
  const guidance = table.lesson && table.mode === "play" ? game.guide(table) : null;
  const text = guidance?.text ?? status.text;
  const isOnItsWay = useIsLate(table.sending.length > 0 && !status.stands && !guidance, ON_ITS_WAY_MS);
  const up = connection.state.value === "up";
  const isAway = (id: number) => room.members.some((member) => member.id === id && !member.online);
  const waitsLong = !status.mine && !covered && room.days?.awaited.some(({ member }) => isAway(member));
  usePointing(guidance?.point);
  useEffect(() => {
    if (status.mine) sound("turn");
  }, [status.mine]);
  useEffect(() => {
    if (status.mine || guidance) announce(text);
  }, [text]);
  return (
    <div
      class={classes(
        "status",
        up && status.mine && !isOnItsWay && "mine",
        table.lesson && "lesson",
        up && guidance && "guided",
        !up && "cut-off",
      )}
      data-testid="status"
    >
      <LinkNote connection={connection} />
      {up && guidance && <Portrait index={GUIDE_PORTRAIT} />}
      {up && waitsLong && <WhoIsAwaited room={room} />}
      {up && !waitsLong && (
        <p key={guidance?.text} data-testid={guidance ? "guide" : undefined}>
          {isOnItsWay ? words().play.onItsWay : text}
        </p>
      )}
      {up && clock && !table.paused && <TurnClock clock={clock} />}
    </div>
  );
}
