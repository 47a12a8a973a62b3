import books from "picture:books";
import cooking from "picture:cooking";
import couch from "picture:couch-and-lamp";
import dagger from "picture:dagger";
import plate from "picture:fork-and-knife-with-plate";
import pen from "picture:fountain-pen";
import ball from "picture:pool-8-ball";
import plant from "picture:potted-plant";
import violin from "picture:violin";
import wrench from "picture:wrench";
import type { Crime } from "../../generated/clue";
import { type CardColour, CardFace, type CardSize, type Face } from "../../pieces/card";
import { classes } from "../../pieces/classes";
import { Portrait } from "../../pieces/portrait";
import candlestick from "./pictures/candlestick.svg";
import hall from "./pictures/hall.svg";
import pipe from "./pictures/lead-pipe.svg";
import pistol from "./pictures/pistol.svg";
import rope from "./pictures/rope.svg";
import type { CardId } from "./types";
import { words } from "./words";
import "./cards.css";

export const KINDS = ["suspect", "weapon", "room"] as const;
export type Kind = (typeof KINDS)[number];

type Look = readonly [kind: Kind, colour: CardColour, pictureOrPortrait: string | number];

const LOOKS: Record<CardId, Look> = {
  scarlet: ["suspect", "red", 0],
  mustard: ["suspect", "yellow", 1],
  green: ["suspect", "green", 2],
  peacock: ["suspect", "blue", 3],
  plum: ["suspect", "purple", 4],
  white: ["suspect", "grey", 5],
  rope: ["weapon", "brown", rope],
  candlestick: ["weapon", "brown", candlestick],
  knife: ["weapon", "brown", dagger],
  pistol: ["weapon", "brown", pistol],
  lead_pipe: ["weapon", "brown", pipe],
  wrench: ["weapon", "brown", wrench],
  kitchen: ["room", "teal", cooking],
  hall: ["room", "teal", hall],
  dining_room: ["room", "teal", plate],
  lounge: ["room", "teal", couch],
  library: ["room", "teal", books],
  ballroom: ["room", "teal", violin],
  conservatory: ["room", "teal", plant],
  billiard_room: ["room", "teal", ball],
  study: ["room", "teal", pen],
};

export const kindOf = (card: CardId): Kind => LOOKS[card][0];
export const cardsOf = (crime: Crime): CardId[] => KINDS.map((kind) => crime[kind]);

/** The first so many suspects, weapons and rooms: each deck is a part of the next. */
export function deckOf(...counts: [number, number, number]): CardId[][] {
  const all = Object.keys(LOOKS) as CardId[];
  return KINDS.map((kind, index) => all.filter((card) => kindOf(card) === kind).slice(0, counts[index]));
}

export const titleOf = (card: CardId): string => words().cards[card][0];

/** A card as a sentence has it. The coach's cards come as plain strings. */
export function nameOf(card: string): string {
  const title = titleOf(card as CardId);
  return kindOf(card as CardId) === "suspect" ? title : words().thing(title);
}

export function face(card: CardId): Face {
  const [, colour, picture] = LOOKS[card];
  const [title, short = title] = words().cards[card];
  return {
    title: short,
    colour,
    picture: typeof picture === "number" ? <Portrait index={picture} /> : picture,
    class: classes("clue-card", short.length > 9 && "wordy"),
  };
}

export function Evidence({ card, size }: { card: CardId; size?: CardSize }) {
  return <CardFace {...face(card)} size={size} />;
}

export const aboutOf = (card: CardId): string => words().about[kindOf(card)];
