import type { ComponentChildren } from "preact";
import { words } from "../words";
import { number } from "../words/grammar";
import { classes } from "./classes";
import { Control, type Use } from "./control";
import { ScaledPicture } from "./picture";
import "./card.css";

export type CardSize = "tiny" | "small" | "normal" | "large";
export type CardColour = "red" | "pink" | "orange" | "yellow" | "green" | "teal" | "blue" | "purple" | "brown" | "grey";

export interface Face {
  title: string;
  colour: CardColour;
  /** An imported picture, or a drawing such as a `Portrait`. */
  picture: ComponentChildren;
  /** A number or icons, in the corner that stays in sight in a fan. */
  corner?: ComponentChildren;
  /** Under the corner and over the picture. Within a card, 1em is a fifth of its width. */
  children?: ComponentChildren;
  /** Without one, a card is as wide as `--card` says, which is `normal` unless a parent has set it. */
  size?: CardSize;
  /** Hidden from screen readers, where something beside it names it. */
  silent?: boolean;
  class?: string;
}

const LONG_TITLE = 15;

/** A card to look at: in flight, in a pile, or in the rules. */
export function CardFace({ title, colour, picture, corner, children, size, silent, class: more }: Face) {
  return (
    <span class={classes("card face", `card-${colour}`, size, more)} aria-hidden={silent}>
      <span class="card-niche">{typeof picture === "string" ? <ScaledPicture of={picture} /> : picture}</span>
      <span class={classes("card-title", title.length > LONG_TITLE && "long")} dir="auto">
        {title}
      </span>
      {corner != null && <span class="card-corner">{corner}</span>}
      {children}
    </span>
  );
}

export function CardBack({ size }: { size?: CardSize }) {
  return <span class={classes("card back", size)} />;
}

interface CardProps extends Face, Use {
  /** What the card is and does, in a sentence or two. */
  about?: string;
  /** For screen readers, where the title is not all. */
  label?: string;
  /** Set back, beside others that can be used. */
  dimmed?: boolean;
}

/** A card to touch: it makes its move, or says why not, and explains itself. */
export function Card(props: CardProps) {
  const { title, about, label = title } = props;
  const explanation = () => ({ title: label, text: about, card: <CardFace {...props} size="large" /> });
  return (
    <Control
      {...props}
      class={classes("card-control", props.dimmed && "dimmed")}
      label={undefined}
      explanation={explanation}
    >
      <span class="unseen">{props.hinted ? words().pieces.hinted(label) : label}</span>
      <CardFace {...props} silent />
    </Control>
  );
}

interface PileProps {
  count: number;
  /** Written under it. */
  label?: string;
  anchor?: string;
  size?: CardSize;
  /** The top card, if it lies face up. */
  children?: ComponentChildren;
}

/** A pile, thicker as it grows. Put it in a `Control` to draw from it. */
export function Pile({ count, label, anchor, size, children }: PileProps) {
  return (
    <span class={classes("pile", size)}>
      <span class={classes("pile-cards", count > 1 && "several", count > 10 && "many")} data-anchor={anchor}>
        {children || (count > 0 ? <CardBack /> : <span class="card gap" />)}
        {!children && <span class="pile-count">{number(count)}</span>}
      </span>
      {label && <span class="pile-label">{label}</span>}
    </span>
  );
}
