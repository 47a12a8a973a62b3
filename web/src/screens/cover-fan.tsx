import type { Cover } from "../games/contract";
import { CardFace } from "../pieces/card";
import "./cover-fan.css";

const COLOURS = ["blue", "red", "yellow"] as const;

/** A game's three pictures, as a fan of cards. */
export function CoverFan({ cover }: { cover: Cover }) {
  return (
    <span class="cover-fan">
      {COLOURS.map((colour, index) => (
        <CardFace key={colour} title="" colour={colour} picture={cover.pictures[index]} />
      ))}
    </span>
  );
}
