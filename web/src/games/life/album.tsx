/** A life in a family's album. */
import type { LifeCard, Tally } from "../../generated/life";
import { Picture } from "../../pieces/picture";
import type { Album } from "../album";
import type { Player } from "../contract";
import { pictureOf, titleOf } from "./deck";
import { LifestylePicture } from "./lifestyle";
import { ToldLife } from "./scores";
import type { Life } from "./types";
import { words } from "./words";
import "./album.css";

const PICTURES = 4;

function Snapshot({ card }: { card: LifeCard }) {
  const say = words();
  const shown = [...card.highlights, ...card.goals].slice(0, PICTURES);
  return (
    <span class="life-snapshot">
      <span class="life-snapshot-pictures">
        {shown.map((item) => (
          <Picture key={item.id} of={pictureOf(item)} label={titleOf(item)} />
        ))}
        {shown.length === 0 && <LifestylePicture of={card.lifestyle} />}
      </span>
      <span>{say.lifestyles[card.lifestyle]}</span>
      <b>{say.points(card.points)}</b>
    </span>
  );
}

export default {
  Snapshot,
  Page: ({ table, seat }) => (
    <ToldLife table={table} player={table.players[seat] as Player} tally={table.view.tallies[seat] as Tally} />
  ),
} satisfies Album<Life, LifeCard>;
