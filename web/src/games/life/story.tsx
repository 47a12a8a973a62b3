/** A player's place: their portrait, their latest turn, and their story as a row that is always whole and in sight. */
import type { ComponentChildren } from "preact";
import type { LifeView } from "../../generated/life";
import { classes } from "../../pieces/classes";
import { dressOf } from "../../pieces/dress";
import { Seat } from "../../pieces/seat";
import { useLagging } from "../../pieces/tasks";
import { list } from "../../words/grammar";
import type { Player } from "../contract";
import { byKind, LifeCard, SmallCard } from "./cards";
import { cardOf, named } from "./deck";
import { fit, needsTwoLines, type Size, useRoom } from "./fit";
import { LifestyleTag } from "./lifestyle";
import { newsOf } from "./news";
import { aimAt, isAimedAt, wantOf } from "./picks";
import { Piece } from "./piece";
import { Coin } from "./signs";
import { LaidCard } from "./spread";
import type { LifeTable, Props } from "./types";
import { words } from "./words";
import "./story.css";

/** With its margins, a card of this width is a target of 44 px. */
const TARGET_PX = 42;

function Row({ size, children }: { size: Size; children: ComponentChildren }) {
  return (
    <span
      class={classes("life-row", size.shows !== "title" && "life-untitled", size.shows === "picture" && "bare")}
      style={{ "--card": `${size.width}px`, "--tall": `${size.height}px`, "--gap": `${size.gap}px` }}
    >
      {children}
    </span>
  );
}

interface StoryProps extends Props {
  seat: number;
  /** The cards that are laid out to be aimed at. They lag behind those that can be. */
  targets: readonly string[];
  /** Lays the story out at full size. */
  spread(): void;
}

function Story({ table, seat, targets, spread }: StoryProps) {
  const { view } = table;
  const say = words().table;
  const { box, gauge, room } = useRoom();
  const story = byKind(view, view.stories[seat] ?? []);
  // Targets are tapped where they lie if they can be large enough there, if need be with the other cards set aside.
  const tappable = targets.length > 0 && [story, targets].find(({ length }) => fit(length, room).width >= TARGET_PX);
  // A story that gains a card must make room at once. One that loses a card can spread out afterwards.
  const size = fit(Math.max(story.length, useLagging(story.length)), room);
  const canBeAimedAt = story.some((card) => aimAt(table, card));
  const titles = list(story.map((card) => named(cardOf(view, card))));
  return (
    <div
      ref={box}
      class={classes("life-story", needsTwoLines(story.length, room) && "long")}
      data-anchor={`story-${seat}`}
    >
      <span ref={gauge} class="life-gauge" />
      {tappable ? (
        <Row size={fit(tappable.length, room)}>
          {tappable.map((card) => (
            <LaidCard key={card} table={table} id={card} anchor={`story-card-${card}`} />
          ))}
        </Row>
      ) : (
        <Piece
          class={classes("life-whole", wantOf(table) === "aim" && !canBeAimedAt && "aside")}
          testId={`story-${seat}`}
          label={say.storyOf(table.name(seat), titles)}
          use={canBeAimedAt && targets.length > 0 && spread}
          otherwise={spread}
          confirm="never"
          hinted={targets.some((card) => aimAt(table, card)?.hinted)}
        >
          {story.length === 0 && <span class="life-blank">{say.blank}</span>}
          <Row size={size}>
            {story.map((card) => (
              <span
                key={card}
                class={classes((view.pending?.at_stake.includes(card) || isAimedAt(table, card)) && "life-at-stake")}
                data-anchor={`story-card-${card}`}
              >
                {size.shows === "title" ? (
                  <LifeCard card={cardOf(view, card)} />
                ) : (
                  <SmallCard card={cardOf(view, card)} signed={size.shows === "icons"} />
                )}
              </span>
            ))}
          </Row>
        </Piece>
      )}
    </div>
  );
}

function News({ table, seat }: Props & { seat: number }) {
  const news = newsOf(table, seat);
  return (
    news && (
      <p key={news.text} class={classes("life-news", news.tone)} data-testid={`news-${seat}`}>
        {news.text}
      </p>
    )
  );
}

/** In a review: what a player kept to themselves. */
function OpenHand({ view }: { view: LifeView }) {
  const titles = list(view.hand.map((card) => named(cardOf(view, card))));
  return (
    <div class="life-open">
      <LifestyleTag view={view} />
      <span class="life-row life-untitled bare" role="img" aria-label={words().table.holds(titles)}>
        {view.hand.map((card) => (
          <span key={card} data-anchor={`hand-${card}`}>
            <LifeCard card={cardOf(view, card)} />
          </span>
        ))}
      </span>
    </div>
  );
}

/** Laying targets out, and putting them away, draws the whole story anew. So the tap that does it is answered first. */
function useTargets(table: LifeTable, seat: number): string[] {
  const story = byKind(table.view, table.view.stories[seat] ?? []);
  const laidOut: string[] = JSON.parse(useLagging(JSON.stringify(story.filter((card) => aimAt(table, card)))));
  return story.filter((card) => laidOut.includes(card));
}

export function Place({ table, player, spread }: Props & { player: Player; spread(): void }) {
  const { view } = table;
  const { seat } = player;
  const own = seat === view.seat;
  const active = seat === view.turn && !view.result;
  const salary = view.salaries[seat] ?? 0;
  const open = !own && table.open?.[seat];
  const targets = useTargets(table, seat);
  // The news makes way for targets, which must be large enough for a finger. The big screen has captions instead.
  const hasNews = targets.length === 0 && table.mode !== "screen";
  const coin = (
    <span role="img" aria-label={words().table.salary(salary)} data-anchor={`salary-${seat}`}>
      <Coin key={salary} salary={salary} />
    </span>
  );
  return (
    <div
      class={classes(
        "life-place",
        `life-dress-${dressOf(table.players, seat)}`,
        own && "own",
        active && "active",
        open && "open",
      )}
    >
      <Seat player={player} active={active} cards={own ? undefined : view.hand_sizes[seat]} badge={coin} />
      <div class="life-pages">
        {hasNews && <News table={table} seat={seat} />}
        <Story table={table} seat={seat} targets={targets} spread={spread} />
        {open && <OpenHand view={open} />}
      </div>
    </div>
  );
}
