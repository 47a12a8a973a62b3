import outline from "icon:star-bold";
import star from "icon:star-fill";
import { Icon } from "../../../pieces/picture";
import { MOST_STARS } from "./progress";
import { words } from "./words";

export function Stars({ stars }: { stars: number }) {
  return (
    <span class="clue-stars" role="img" aria-label={words().stars(stars, MOST_STARS)} data-testid="stars">
      {Array.from({ length: MOST_STARS }, (_, index) => (
        <Icon key={index} of={index < stars ? star : outline} />
      ))}
    </span>
  );
}
