import { CardFace } from "../../../pieces/card";
import { face } from "../cards";
import { pictureOf, titleOf } from "../deck";
import { type Item, isCard } from "./edits";

/** A choice card as it is in play, or a goal in the shape of one. */
export function ItemFace({ item }: { item: Item }) {
  const look = isCard(item) ? face(item) : { title: titleOf(item), colour: "teal" as const, picture: pictureOf(item) };
  return <CardFace {...look} size="large" silent />;
}
