/** How many bots Play seats in a game, and how strong they are. */
import { useState } from "preact/hooks";
import { chooseOpponents, opponentsIn } from "../../browser/opponents";
import { preferences } from "../../browser/preferences";
import type { Level } from "../../connection/protocol";
import type { Cover } from "../../games/contract";
import { Button } from "../../pieces/button";
import { Choice, Toggle } from "../../pieces/fields";
import { Sheet } from "../../pieces/sheet";
import { words } from "../../words";
import { number } from "../../words/grammar";
import { levelChoices } from "../levels";
import { gameName } from "../page";
import { bound } from "../preferences";

export function OpponentsSheet({ cover, play, onClose }: { cover: Cover; play(): void; onClose(): void }) {
  const say = words();
  const [bots, setBots] = useState(opponentsIn(cover));
  const level = bots[0] as Level;
  const { fewest, most } = cover.seats;
  const counts = Array.from({ length: most - fewest + 1 }, (_, more) => fewest - 1 + more);

  function choose(count: number, chosen: Level) {
    chooseOpponents(cover, Array(count).fill(chosen));
    setBots(opponentsIn(cover));
  }

  return (
    <Sheet title={gameName(cover)} onClose={onClose}>
      <div class="stack">
        <Choice<number>
          label={say.opponents.howMany}
          among={counts.map((count) => [count, number(count)])}
          value={bots.length}
          onChange={(count) => choose(count, level)}
        />
        <Choice<Level | null>
          label={say.member.level}
          among={levelChoices()}
          value={bots.every((bot) => bot === level) ? level : null}
          onChange={(chosen) => choose(bots.length, chosen ?? level)}
        />
        <Toggle label={say.calm.title} note={say.calm.note} {...bound(preferences.calm)} />
        <Button tone="main" testId="play-these" onClick={play}>
          {say.front.play}
        </Button>
      </div>
    </Sheet>
  );
}
