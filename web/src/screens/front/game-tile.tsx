import cap from "icon:graduation-cap-fill";
import play from "icon:play-fill";
import { useState } from "preact/hooks";
import { opponentsIn } from "../../browser/opponents";
import type { Level, NewTable } from "../../connection/protocol";
import { useTransport } from "../../connection/transport";
import type { Cover } from "../../games/contract";
import { Button } from "../../pieces/button";
import { toast } from "../../pieces/notices";
import { words } from "../../words";
import { number } from "../../words/grammar";
import { language } from "../../words/language";
import { sayRefusal } from "../../words/refusal";
import { CoverFan } from "../cover-fan";
import { gameName } from "../page";
import { OpponentsSheet } from "./opponents";
import { sitDown } from "./sit-down";
import "./game-tile.css";

function sayOpponents(bots: readonly Level[]): string {
  const [level] = bots;
  const isOneLevel = level && bots.every((bot) => bot === level);
  return words().opponents.these(bots.length, isOneLevel ? words().lobby.levels[level] : "");
}

export function GameTile({ cover }: { cover: Cover }) {
  const say = words().front;
  const transport = useTransport();
  const [busy, setBusy] = useState(false);
  const name = gameName(cover);
  const [choosing, setChoosing] = useState(false);

  async function start(wish: Partial<NewTable>) {
    setBusy(true);
    const refusal = await sitDown(transport, { game: cover.id, ...wish });
    setBusy(false);
    if (refusal) toast(sayRefusal(refusal));
  }

  const playNow = () => start({ bots: [...opponentsIn(cover)], start: true });

  return (
    <section class="carpet game-tile" data-mood={cover.mood} aria-label={name}>
      <CoverFan cover={cover} />
      <Button
        tone="quiet"
        class="game-tile-opponents"
        testId={`opponents-${cover.id}`}
        onClick={() => setChoosing(true)}
      >
        {sayOpponents(opponentsIn(cover))}
      </Button>
      <div class="game-tile-words">
        <h2>{name}</h2>
        <span>{say.seats(number(cover.seats.fewest), number(cover.seats.most))}</span>
        <p>{cover.words[language.value].pitch}</p>
      </div>
      <div class="game-tile-buttons">
        <Button
          tone="main"
          icon={play}
          label={say.playWithBots(name)}
          testId={`play-${cover.id}`}
          disabled={busy}
          onClick={playNow}
        >
          {say.play}
        </Button>
        <Button
          tone="quiet"
          icon={cap}
          label={say.learnGame(name)}
          testId={`learn-${cover.id}`}
          disabled={busy}
          onClick={() => start({ lesson: true })}
        >
          {say.learn}
        </Button>
      </div>
      {choosing && <OpponentsSheet cover={cover} play={playNow} onClose={() => setChoosing(false)} />}
    </section>
  );
}
