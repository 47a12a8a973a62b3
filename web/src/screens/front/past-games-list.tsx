import { useState } from "preact/hooks";
import type { KnownGame } from "../../browser/past-games";
import { linkTo } from "../../browser/route";
import { nameOf } from "../../connection/names";
import { coverOf } from "../../games/registry";
import { Button } from "../../pieces/button";
import { Picture } from "../../pieces/picture";
import { words } from "../../words";
import { language } from "../../words/language";
import { gameName } from "../page";

const SHOWN_AT_FIRST = 3;

function describe({ winners, seen }: KnownGame): string {
  const day = new Date(seen).toLocaleDateString(language.value, { day: "numeric", month: "long" });
  const names = winners.map((winner) => (winner.bot && !winner.left ? words().pieces.bot : nameOf(winner)));
  return names.length > 0 ? `${day}${words().comma}${words().winners([...new Set(names)])}` : day;
}

/** This browser's finished games, each a link to its review. */
export default function PastGamesList({ games }: { games: readonly KnownGame[] }) {
  const say = words().front;
  const [showsAll, setShowsAll] = useState(false);
  return (
    <section class="stack past-games">
      <h2 class="heading">{say.pastGames}</h2>
      <ul class="bare-list known-tables">
        {games.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((game) => (
          <li key={game.id} class="panel">
            <a data-testid="past-game" {...linkTo(`/g/${game.id}`)}>
              <Picture of={coverOf(game.game)?.pictures[2]} />
              <span>
                <b>{gameName(coverOf(game.game))}</b> <span class="faint">{describe(game)}</span>
              </span>
            </a>
          </li>
        ))}
      </ul>
      {!showsAll && games.length > SHOWN_AT_FIRST && (
        <Button tone="quiet" testId="all-games" onClick={() => setShowsAll(true)}>
          {say.allGames(games.length)}
        </Button>
      )}
    </section>
  );
}
