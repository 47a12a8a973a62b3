import asterisk from "icon:asterisk-bold";
import stack from "icon:cards-fill";
import hand from "icon:hand-palm-fill";
import lock from "icon:lock-simple-fill";
import shield from "icon:shield-check-fill";
import everyone from "icon:users-three-fill";
import type { Card, HandCard, LifeView } from "../../generated/life";
import { type CardColour, CardFace, type CardSize, type Face } from "../../pieces/card";
import { classes } from "../../pieces/classes";
import { Icon, ScaledPicture } from "../../pieces/picture";
import { number } from "../../words/grammar";
import { Condense } from "./condense";
import { cardOf, isDegree, isImprovement, pictureOf, titleOf } from "./deck";
import { Coin, Signs, sayIcons, Token } from "./signs";
import type { Effect, Kind, StoryKind } from "./types";
import { words } from "./words";
import "./cards.css";

export const STORY_KINDS: readonly StoryKind[] = ["family", "career", "house", "adventure"];

/** A story with each type's cards together, the oldest of them first. */
export const byKind = (view: LifeView, story: readonly string[]): string[] =>
  STORY_KINDS.flatMap((kind) => story.filter((card) => cardOf(view, card).type === kind));

const COLOURS: Record<Kind, CardColour> = {
  family: "pink",
  career: "blue",
  house: "green",
  adventure: "yellow",
  event: "orange",
};

/** A long Persian compound may break at its half-space. */
const breakable = (title: string) => title.replace(/([^\s\u200c]{5}\u200c)(?=\S{4})/g, "$1\u200b");

export const plainFace = (kind: Kind, title: string, picture: string): Face => ({
  title: breakable(title),
  colour: COLOURS[kind],
  picture: pictureOf({ picture, type: kind }),
  class: classes("life-card", `life-${kind}`),
  children: <Condense title={title} />,
});

/** What an event that names no icon acts on. */
const OBJECTS: Record<Effect, readonly string[]> = {
  discard: hand,
  remove: asterisk,
  steal: asterisk,
  return: asterisk,
  recover: asterisk,
  find: asterisk,
  draw: stack,
  insurance: shield,
};

/** What an event does, on its face: to which cards, whether to every rival, and in a word what. */
function EffectMarks({ card, effect }: { card: Card; effect: Effect }) {
  return (
    <>
      <span class="life-reach">
        {card.affects ? <Signs of={[card.affects]} /> : <Token of={OBJECTS[effect]} />}
        {(card.everyone || effect === "discard") && <Token of={everyone} />}
      </span>
      <span class="life-verb">{words().verbs[effect]}</span>
    </>
  );
}

/** With `note`, the card as its holder sees it: what it would score, and what keeps it from being played. */
export function face(card: Card, note?: HandCard): Face {
  return {
    ...plainFace(card.type, titleOf(card), card.picture),
    corner: note?.points ? number(note.points) : undefined,
    children: (
      <>
        <Condense title={titleOf(card)} />
        {card.effect && <EffectMarks card={card} effect={card.effect} />}
        <span class="life-marks">
          <Signs of={card.icons} />
        </span>
        <span class="life-terms">
          {card.salary > 0 && <Coin salary={card.salary} />}
          {card.cost > 0 && (
            <span class="life-cost">
              <Icon of={stack} />
              {number(card.cost)}
            </span>
          )}
        </span>
        {note?.refusal && (
          <span class="life-lock">
            <Icon of={lock} />
            {words().locks[note.refusal]}
          </span>
        )}
      </>
    ),
  };
}

/** A card that is too small for words. A late game shows a hundred, so it has none of the parts that would be hidden. */
export function SmallCard({ card, signed }: { card: Card; signed?: boolean }) {
  return (
    <span class={classes("card face life-card", `card-${COLOURS[card.type]}`, `life-${card.type}`)}>
      <span class="card-niche">
        <ScaledPicture of={pictureOf(card)} />
      </span>
      {signed && card.icons.length > 0 && (
        <span class="life-marks">
          <Signs of={card.icons} />
        </span>
      )}
    </span>
  );
}

/** A component that reads a signal, as this does for its words, is not drawn again while its props are the same. */
export function LifeCard({ card, size }: { card: Card; size?: CardSize }) {
  return <CardFace {...face(card)} size={size} />;
}

/** A type's colour and shape, with a figure in it. */
export function Swatch({ kind, figure }: { kind: Kind; figure?: number }) {
  return (
    <span class={classes("life-swatch", `card-${COLOURS[kind]}`, `life-${kind}`)}>
      <b>{figure !== undefined && number(figure)}</b>
    </span>
  );
}

export function effectOf({ effect, affects, everyone }: Card): string {
  const say = words();
  return effect ? say.effects[effect](affects && say.signs[affects], everyone) : "";
}

function kindOf(card: Card): string {
  const say = words();
  return isDegree(card) ? say.about.degree : isImprovement(card) ? say.about.improvement : say.kinds[card.type];
}

export function labelOf(card: Card, note?: HandCard): string {
  const say = words();
  return [titleOf(card), kindOf(card), note?.points && say.points(note.points)].filter(Boolean).join(say.comma);
}

export function aboutOf(card: Card): string {
  const say = words();
  return [
    effectOf(card),
    card.icons.length > 0 && say.about.signs(sayIcons(card.icons)),
    isDegree(card) && say.about.opensCareers,
    card.salary > 0 && say.about.salary(card.salary),
    card.cost > 0 && say.about.cost(card.cost),
    card.needs && say.about.needs[card.needs],
  ]
    .filter(Boolean)
    .join(" ");
}
