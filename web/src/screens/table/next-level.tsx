/** The offer of stronger bots, after a few wins. */
import { useState } from "preact/hooks";
import { setWins, winsIn } from "../../browser/opponents";
import { coverOf } from "../../games/registry";
import { LEVELS } from "../../generated/constants";
import { Button } from "../../pieces/button";
import { words } from "../../words";
import type { RoomProps } from "./parts";
import { loneHostsBots } from "./use-learning";
import "./next-level.css";

const WINS_FOR_AN_OFFER = 3;

export function NextLevel({ connection, room }: RoomProps) {
  const say = words().opponents;
  const [declined, setDeclined] = useState(false);
  const cover = coverOf(room.match?.game ?? "");
  const bots = connection.isHost.value ? loneHostsBots(room) : null;
  if (!cover || !bots || declined || winsIn(cover) < WINS_FOR_AN_OFFER) return null;
  const level = LEVELS[Math.min(...bots.map(({ bot }) => LEVELS.indexOf(bot))) + 1];
  if (!level) return null;
  const weaker = bots.filter(({ bot }) => LEVELS.indexOf(bot) < LEVELS.indexOf(level));

  const accept = async () => {
    const raised = await Promise.all(weaker.map(({ member }) => connection.ask({ type: "arrange", member, level })));
    if (raised.every(Boolean)) connection.ask({ type: "start" });
  };
  const decline = () => {
    setWins(cover, 0);
    setDeclined(true);
  };

  return (
    <div class="next-level" data-testid="next-level">
      <p>{say.offer(winsIn(cover), words().lobby.levels[level])}</p>
      <Button testId="next-level-yes" onClick={accept}>
        {say.accept}
      </Button>
      <Button tone="quiet" testId="next-level-no" onClick={decline}>
        {say.decline}
      </Button>
    </div>
  );
}
