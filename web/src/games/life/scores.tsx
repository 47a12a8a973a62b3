/** The end: each life as a short story, with its sum. */
import camera from "icon:image-fill";
import { useState } from "preact/hooks";
import type { Chapter, Tally } from "../../generated/life";
import { Part } from "../../pieces/backstage";
import { Button } from "../../pieces/button";
import { classes } from "../../pieces/classes";
import { Picture } from "../../pieces/picture";
import { Portrait } from "../../pieces/portrait";
import { list, number } from "../../words/grammar";
import type { Player } from "../contract";
import { biography } from "./biography";
import { byKind, SmallCard, Swatch } from "./cards";
import { cardOf, named, pictureOf } from "./deck";
import { Keepsake } from "./keepsake";
import { LifestylePicture } from "./lifestyle";
import type { Props } from "./types";
import { words } from "./words";
import "./scores.css";

function ChapterSum({ chapter: { type, cards, doubled, rate, points } }: { chapter: Chapter }) {
  const counted = doubled.length > 0 ? `(${number(cards.length)}+${number(doubled.length)})` : number(cards.length);
  return (
    <li>
      <Swatch kind={type} />
      <span>{words().kinds[type]}</span>
      <span dir="ltr">{`${counted}×${number(rate)}`}</span>
      <b>{number(points)}</b>
    </li>
  );
}

export function ToldLife({ table, player, tally }: Props & { player: Player; tally: Tally }) {
  const { view } = table;
  const say = words();
  const [keeping, setKeeping] = useState(false);
  const onBigScreen = table.mode === "screen";
  const story = byKind(view, view.stories[player.seat] ?? []).map((id) => cardOf(view, id));
  const doubled = tally.chapters.flatMap((chapter) => chapter.doubled).map((id) => named(cardOf(view, id)));
  return (
    <section
      class={classes("life-told", view.result?.winners.includes(player.seat) && "won")}
      data-testid={`life-${player.seat}`}
    >
      <header>
        <Portrait index={player.portrait} />
        <div>
          <h3>{player.name}</h3>
          <LifestylePicture of={tally.lifestyle} /> {say.lifestyles[tally.lifestyle]}
        </div>
        <b class="life-total">{number(tally.total)}</b>
      </header>
      <span class="life-row life-untitled bare" aria-hidden="true">
        <Part>
          {story.map((card) => (
            <SmallCard key={card.id} card={card} />
          ))}
        </Part>
      </span>
      <div class="life-tale">
        {biography(table, player.seat).map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </div>
      {!onBigScreen && (
        <Button icon={camera} testId={`keep-${player.seat}`} onClick={() => setKeeping(true)}>
          {say.tale.picture.make}
        </Button>
      )}
      {keeping && <Keepsake table={table} player={player} close={() => setKeeping(false)} />}
      <ul class="bare-list life-sum">
        {tally.chapters.map((chapter) => (
          <ChapterSum key={chapter.type} chapter={chapter} />
        ))}
        <li>
          <Picture of={pictureOf({ picture: "trophy" })} />
          <span>{say.tale.goals}</span>
          <span>{number(tally.goals.length)}</span>
          <b>{number(tally.goal_points)}</b>
        </li>
      </ul>
      {doubled.length > 0 && <p class="faint">{say.tale.doubled(list(doubled))}</p>}
    </section>
  );
}

export function Scores({ table }: Props) {
  const { tallies, result } = table.view;
  if (!result) return null;
  const total = (seat: number) => result.scores[seat] ?? 0;
  const won = (seat: number) => Number(result.winners.includes(seat));
  const ranked = [...table.players].sort(
    (one, other) => total(other.seat) - total(one.seat) || won(other.seat) - won(one.seat),
  );
  const tied = result.scores.filter((score) => score === Math.max(...result.scores)).length > result.winners.length;
  return (
    <>
      <ol class="bare-list life-ranks">
        {ranked.map(({ seat, portrait, name }) => (
          <li key={seat}>
            <Portrait index={portrait} />
            <span>{name}</span>
            <b>{number(total(seat))}</b>
          </li>
        ))}
      </ol>
      {tied && <p class="faint">{words().tale.tie}</p>}

      {ranked.map((player) => (
        <Part key={player.seat}>
          <ToldLife table={table} player={player} tally={tallies[player.seat] as Tally} />
        </Part>
      ))}
    </>
  );
}
