import earlier from "icon:caret-left-bold";
import later from "icon:caret-right-bold";
import type { Season } from "../../connection/protocol";
import { covers } from "../../games/registry";
import { Button, IconButton } from "../../pieces/button";
import { Choice } from "../../pieces/fields";
import { words as shared } from "../../words";
import { sayRefusal } from "../../words/refusal";
import type { Fetched } from "../fetched";
import { gameName, reload } from "../page";
import { isSameSeason, seasonName } from "./calendar";
import type { Pages } from "./pages";
import { words } from "./words";

/** On one line. It has its own direction, so that a long one loses its end and not its beginning. */
export function Name({ of }: { of: string }) {
  return (
    <b class="memory-name" dir="auto" translate={false}>
      {of}
    </b>
  );
}

/** In the place of what has not arrived. */
export function Awaited({ failure, retry = reload }: Fetched<unknown>) {
  if (!failure) {
    return (
      <p class="memory-awaited" role="status">
        {shared().loading}
      </p>
    );
  }
  return (
    <div class="memory-awaited" role="alert">
      <p>{sayRefusal(failure)}</p>
      <Button testId="memory-retry" onClick={retry}>
        {shared().retry}
      </Button>
    </div>
  );
}

export function More({ of: pages, label, testId }: { of: Pages<unknown>; label: string; testId: string }) {
  if (!pages.more) return null;
  return (
    <>
      {pages.failure && (
        <p class="problem" role="alert">
          {sayRefusal(pages.failure)}
        </p>
      )}
      <Button testId={testId} onClick={pages.loadMore}>
        {pages.loading ? shared().loading : label}
      </Button>
    </>
  );
}

interface GameChoiceProps {
  played: Readonly<Record<string, number>>;
  game: string | null;
  choose(game: string | null): void;
}

export function GameChoice({ played, game, choose }: GameChoiceProps) {
  const among = covers.filter(({ id }) => played[id]).map((cover) => [cover.id, gameName(cover)] as const);
  if (among.length < 2) return null;
  return <Choice label={words().game} among={[[null, words().allGames], ...among]} value={game} onChange={choose} />;
}

interface SeasonChoiceProps {
  /** The newest first. */
  seasons: readonly Season[];
  season: Season | null;
  choose(season: Season | null): void;
}

/** Arrows to leaf with, and a list for going far. All time comes after the newest season. */
export function SeasonChoice({ seasons, season, choose }: SeasonChoiceProps) {
  const say = words();
  const among = [null, ...seasons];
  const at = among.findIndex((other) => isSameSeason(other, season));
  const goTo = (index: number) => choose(among[index] ?? null);
  return (
    <div class="memory-seasons">
      <IconButton
        icon={earlier}
        directed
        label={say.earlier}
        testId="earlier"
        disabled={at === seasons.length}
        onClick={() => goTo(at + 1)}
      />
      <select
        aria-label={say.season}
        data-testid="season"
        value={at}
        onChange={(event) => goTo(Number(event.currentTarget.value))}
      >
        {among.map((other, index) => (
          <option key={index} value={index}>
            {seasonName(other)}
          </option>
        ))}
      </select>
      <IconButton
        icon={later}
        directed
        label={say.later}
        testId="later"
        disabled={at === 0}
        onClick={() => goTo(at - 1)}
      />
    </div>
  );
}
