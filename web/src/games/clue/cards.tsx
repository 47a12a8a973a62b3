import books from "picture:books";
import cooking from "picture:cooking";
import couch from "picture:couch-and-lamp";
import plate from "picture:fork-and-knife-with-plate";
import pen from "picture:fountain-pen";
import knife from "picture:kitchen-knife";
import ball from "picture:pool-8-ball";
import plant from "picture:potted-plant";
import violin from "picture:violin";
import wrench from "picture:wrench";
import type { Crime } from "../../generated/clue";
import { type CardColour, CardFace, type CardSize, type Face } from "../../pieces/card";
import { classes } from "../../pieces/classes";
import bathhouse from "./pictures/bathhouse.svg";
import candlestick from "./pictures/candlestick.svg";
import cellar from "./pictures/cellar.svg";
import courtyard from "./pictures/courtyard.svg";
import green from "./pictures/green.svg";
import hall from "./pictures/hall.svg";
import pipe from "./pictures/lead-pipe.svg";
import mustard from "./pictures/mustard.svg";
import peacock from "./pictures/peacock.svg";
import pestle from "./pictures/pestle.svg";
import pistol from "./pictures/pistol.svg";
import plum from "./pictures/plum.svg";
import poison from "./pictures/poison.svg";
import roof from "./pictures/roof.svg";
import rope from "./pictures/rope.svg";
import scarlet from "./pictures/scarlet.svg";
import white from "./pictures/white.svg";
import { words as story } from "./story/words";
import type { CardId } from "./types";
import { words } from "./words";
import "./cards.css";

export const KINDS = ["suspect", "weapon", "room"] as const;
export type Kind = (typeof KINDS)[number];

type Look = readonly [kind: Kind, colour: CardColour, picture: string];

const LOOKS: Record<CardId, Look> = {
  scarlet: ["suspect", "red", scarlet],
  mustard: ["suspect", "yellow", mustard],
  green: ["suspect", "green", green],
  peacock: ["suspect", "blue", peacock],
  plum: ["suspect", "purple", plum],
  white: ["suspect", "grey", white],
  rope: ["weapon", "brown", rope],
  candlestick: ["weapon", "brown", candlestick],
  knife: ["weapon", "brown", knife],
  pistol: ["weapon", "brown", pistol],
  poison: ["weapon", "brown", poison],
  pestle: ["weapon", "brown", pestle],
  lead_pipe: ["weapon", "brown", pipe],
  wrench: ["weapon", "brown", wrench],
  kitchen: ["room", "teal", cooking],
  hall: ["room", "teal", hall],
  dining_room: ["room", "teal", plate],
  lounge: ["room", "teal", couch],
  library: ["room", "teal", books],
  courtyard: ["room", "teal", courtyard],
  cellar: ["room", "teal", cellar],
  roof: ["room", "teal", roof],
  bathhouse: ["room", "teal", bathhouse],
  ballroom: ["room", "teal", violin],
  conservatory: ["room", "teal", plant],
  billiard_room: ["room", "teal", ball],
  study: ["room", "teal", pen],
};

export const kindOf = (card: CardId): Kind => LOOKS[card][0];
export const pictureOf = (card: CardId): string => LOOKS[card][2];
export const cardsOf = (crime: Crime): CardId[] => KINDS.map((kind) => crime[kind]);

export const SUSPECTS = ["scarlet", "mustard", "green", "peacock", "plum", "white"] as const;

export const titleOf = (card: CardId): string => words().cards[card][0];

/** A card as a sentence has it. The coach's cards come as plain strings. */
export function nameOf(card: string): string {
  const title = titleOf(card as CardId);
  return kindOf(card as CardId) === "suspect" ? title : words().thing(title);
}

export function face(card: CardId): Face {
  const [kind, colour, picture] = LOOKS[card];
  const [title, short = title] = words().cards[card];
  return {
    title: short,
    colour,
    picture,
    class: classes("clue-card", `clue-${kind}`, short.length > 7 && "wordy"),
  };
}

export function Evidence({ card, size }: { card: CardId; size?: CardSize }) {
  return <CardFace {...face(card)} size={size} />;
}

export function aboutOf(card: CardId): string {
  const suspect = SUSPECTS.find((each) => each === card);
  const about = words().about[kindOf(card)];
  if (!suspect) return about;
  const { role, introduction } = story().characters[suspect];
  return `${role}. ${introduction} ${about}`;
}
