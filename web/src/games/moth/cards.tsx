import ant from "picture:ant";
import cockroach from "picture:cockroach";
import mosquito from "picture:mosquito";
import spider from "picture:spider";
import { type CardColour, CardFace, type CardSize, type Face } from "../../pieces/card";
import type { Explanation } from "../../pieces/notices";
import { number } from "../../words/grammar";
import moth from "./art/moth.svg";
import { type CardId, type Kind, kindOf, numberOf } from "./types";
import { words } from "./words";
import "./cards.css";

const PICTURES = { spider, mosquito, cockroach, ant, moth };

const COLOURS: Record<Kind, CardColour> = {
  number: "blue",
  spider: "purple",
  mosquito: "red",
  cockroach: "brown",
  ant: "green",
  moth: "yellow",
};

const STAR = "M0-8 2.3-5.7H5.7V-2.3L8 0 5.7 2.3V5.7H2.3L0 8-2.3 5.7H-5.7V2.3L-8 0-5.7-2.3V-5.7H-2.3z";

/** A number card has no insect, so that none is mistaken for one in a race: it has as many stars as its number. */
function Stars({ count }: { count: number }) {
  return (
    <svg class="moth-stars" viewBox="-32 -32 64 64" aria-hidden="true">
      <text y="15">{number(count)}</text>
      {Array.from({ length: count }, (_, index) => (
        <path key={index} d={STAR} transform={`translate(${(index - (count - 1) / 2) * 12.5} 26) scale(.72)`} />
      ))}
    </svg>
  );
}

export function face(card: CardId): Face {
  const [kind, value] = [kindOf(card), numberOf(card)];
  return {
    title: kind === "number" ? (words().numbers[value - 1] ?? "") : words().kinds[kind],
    colour: COLOURS[kind],
    picture: pictureOf(card) ?? <Stars count={value} />,
    corner: number(value),
    class: `moth-card moth-kind-${kind}`,
  };
}

/** A number card has none. */
export function pictureOf(card: CardId): string | undefined {
  const kind = kindOf(card);
  return kind === "number" ? undefined : PICTURES[kind];
}

export const cardName = (card: CardId): string => words().card(kindOf(card), numberOf(card));

/** A card to look at. The words beside it say which it is. */
export function Shown({ card, size }: { card: CardId; size?: CardSize }) {
  return <CardFace {...face(card)} size={size} silent />;
}

export function explanationOf(card: CardId): Explanation {
  return { title: cardName(card), text: words().about[kindOf(card)], card: <Shown card={card} size="large" /> };
}
