/** A moment on a phone: a banner that takes no tap, and lies where it hides nothing that the player needs. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game, Player, Table } from "../../games/contract";
import { classes } from "../../pieces/classes";
import { bestSpot, covers, keepPlacing, type Spot } from "../../pieces/notice-place";
import { useSoonAfter } from "../../pieces/tasks";
import { type Staged, useMoments } from "./moments";
import { Scene } from "./scene";
import "./moment-banner.css";

const SPARED =
  '.status, .strip, .result, [data-move], [data-urgent], [data-pointed], [data-anchor="hand"], .play-stage .button';

function Banner({ moment, players }: { moment: Staged; players: readonly Player[] }) {
  const banner = useRef<HTMLDivElement>(null);
  const spot = useRef<Spot | null>(null);
  // With no free spot on the board, it shrinks onto the bar's tools, and stays there.
  const [onBar, setOnBar] = useState(false);
  function place() {
    const element = banner.current as HTMLElement;
    spot.current = bestSpot(element, spot.current, SPARED);
    element.style.cssText = spot.current ? `left: ${spot.current.left}px; top: ${spot.current.top}px` : "";
    if (!spot.current) setOnBar(true);
  }
  useLayoutEffect(() => (onBar ? undefined : keepPlacing(banner.current as HTMLElement, place)), [onBar]);
  // Looking for the best spot is slow, so a change on the board asks for it only if it has come under the banner.
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(
      () => !onBar && covers(banner.current as HTMLElement, spot.current, SPARED) && place(),
    );
    return () => cancelAnimationFrame(frame);
  });
  return (
    <div
      ref={banner}
      class={classes("moment-banner", `moment-${moment.kind}`, onBar && "on-bar")}
      aria-hidden="true"
      data-testid="moment"
    >
      <Scene moment={moment} players={players} />
    </div>
  );
}

export function MomentBanner({ game, table }: { game: Game; table: Table }) {
  const [moment] = useMoments(game, table);
  const isDue = useSoonAfter(moment !== undefined);
  return moment && isDue ? <Banner key={moment.id} moment={moment} players={table.players} /> : null;
}
