/** The standings of a game and a season: three on a podium, the others under it, and the watchers' guesses. */
import crown from "picture:crown";
import { useState } from "preact/hooks";
import type { FamilyMemory, FamilyStanding, FamilyStandings, Season } from "../../connection/protocol";
import { coverOf } from "../../games/registry";
import { Button } from "../../pieces/button";
import { classes } from "../../pieces/classes";
import { Picture } from "../../pieces/picture";
import { Portrait } from "../../pieces/portrait";
import { words as shared } from "../../words";
import { number } from "../../words/grammar";
import { useAnswer } from "./asking";
import { isSameSeason } from "./calendar";
import { Awaited, GameChoice, Name, SeasonChoice } from "./parts";
import { useKept, useReader, useRelatives } from "./reader";
import { Rivals } from "./rivals";
import { words } from "./words";
import "./standings.css";

const ON_THE_PODIUM = 3;
const SHOWN_AT_FIRST = 7;
const GUESSERS = 6;

interface Placed extends FamilyStanding {
  place: number;
}

interface RowsProps {
  rows: readonly Placed[];
  open(member: string): void;
}

/** Those who played. Equals share a place. */
function placed(standings: FamilyStandings | undefined): Placed[] {
  const rows = standings?.rows.filter(({ games, rating }) => games > 0 || rating !== null) ?? [];
  const placeOf = (row: FamilyStanding) =>
    rows.findIndex(({ rating, wins }) => rating === row.rating && wins === row.wins) + 1;
  return rows.map((row) => ({ ...row, place: placeOf(row) }));
}

function Podium({ rows, open }: RowsProps) {
  const say = words().standings;
  const relative = useRelatives();
  return (
    <ol class="bare-list memory-podium" data-testid="podium">
      {rows.map(({ member, place, rating, wins }) => (
        <li key={member} class={`memory-place-${place}`}>
          <button type="button" data-testid="standing" aria-haspopup="dialog" onClick={() => open(member)}>
            {place === 1 && wins > 0 && <Picture of={crown} class="memory-crown" />}
            <Portrait index={relative(member).portrait} />
            <Name of={relative(member).name} />
            <span class="memory-step">
              <b role="img" aria-label={say.place(place)}>
                {number(place)}
              </b>
              {rating !== null && <span>{say.rating(rating)}</span>}
              <span>{say.wins(wins)}</span>
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

/** Everyone who is not on the podium. The reader's own row is never folded away. */
function Others({ rows, open }: RowsProps) {
  const say = words().standings;
  const { you } = useReader();
  const relative = useRelatives();
  const showsAll = useKept("all standings", false);
  const isShown = (row: Placed, index: number) =>
    showsAll.value || rows.length <= SHOWN_AT_FIRST + 1 || index < SHOWN_AT_FIRST || row.member === you;
  const shown = rows.filter(isShown);
  if (rows.length <= ON_THE_PODIUM) return null;
  return (
    <>
      <ol class="bare-list panel memory-others">
        {shown.slice(ON_THE_PODIUM).map(({ member, place, rating, wins, games }) => (
          <li key={member} class={classes(member === you && "own")}>
            <button type="button" data-testid="standing" aria-haspopup="dialog" onClick={() => open(member)}>
              <b role="img" aria-label={say.place(place)}>
                {number(place)}
              </b>
              <Portrait index={relative(member).portrait} />
              <span class="memory-who">
                <Name of={relative(member).name} />
                <span class="faint">
                  {say.tally(wins, games)}
                  {relative(member).hasLeft && `${shared().comma}${words().hasLeft}`}
                </span>
              </span>
              {rating !== null && <span class="memory-rating">{say.rating(rating)}</span>}
            </button>
          </li>
        ))}
      </ol>
      {shown.length < rows.length && (
        <Button
          testId="all-standings"
          onClick={() => {
            showsAll.value = true;
          }}
        >
          {say.everyone(rows.length)}
        </Button>
      )}
    </>
  );
}

function Guessers({ rows, open }: { rows: readonly FamilyStanding[]; open(member: string): void }) {
  const say = words().standings;
  const { you } = useReader();
  const relative = useRelatives();
  const best = rows
    .filter((row) => row.guess_points > 0)
    .sort((one, other) => other.guess_points - one.guess_points)
    .filter((row, index) => index < GUESSERS || row.member === you);
  if (best.length === 0) return null;
  return (
    <div class="panel memory-guessers" data-testid="guessers">
      <h3>{say.guessers}</h3>
      <ol class="bare-list">
        {best.map(({ member, guess_points: points }) => (
          <li key={member}>
            <button type="button" aria-haspopup="dialog" onClick={() => open(member)}>
              <Portrait index={relative(member).portrait} />
              <Name of={relative(member).name} />
              <span class="faint">{say.guessPoints(points)}</span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Standings({ memory }: { memory: FamilyMemory }) {
  const say = words().standings;
  const ever = memory.standings;
  const game = useKept<string | null>("standings of", null);
  const chosen = useKept<Season | null | undefined>("standings in", undefined);
  const [opened, setOpened] = useState<string | null>(null);
  // A new season's podium is bare, so the last one's winners stay up until it has a game.
  const season = chosen.value === undefined ? (ever.seasons[0] ?? null) : chosen.value;
  const isNewSeason = !ever.seasons.some((other) => isSameSeason(other, ever.this_season));
  const seasons = isNewSeason ? [ever.this_season, ...ever.seasons] : ever.seasons;
  const isEverything = !game.value && (!season || ever.seasons.every((other) => isSameSeason(other, season)));
  const asked = useAnswer(
    { type: "standings", game: game.value, season },
    isEverything ? { ...ever, season } : undefined,
  );
  const rows = placed(asked.value);
  return (
    <section class="stack" data-testid="standings">
      <h2>{say.title}</h2>
      <GameChoice
        played={ever.played}
        game={game.value}
        choose={(id) => {
          game.value = id;
        }}
      />
      <div class="carpet memory-stage" data-mood={coverOf(game.value ?? "")?.mood}>
        <SeasonChoice
          seasons={seasons}
          season={season}
          choose={(other) => {
            chosen.value = other;
          }}
        />
        {!asked.value && <Awaited {...asked} />}
        {asked.value && rows.length === 0 && <p class="memory-awaited">{say.nobody}</p>}
        {rows.length > 0 && <Podium rows={rows.slice(0, ON_THE_PODIUM)} open={setOpened} />}
      </div>
      {asked.value && asked.failure && <Awaited {...asked} />}
      <Others rows={rows} open={setOpened} />
      {rows.some(({ rating }) => rating !== null) && (
        <p class="faint">
          {say.explained} {say.tapAFace}
        </p>
      )}
      <Guessers rows={asked.value?.rows ?? []} open={setOpened} />
      {opened && asked.value && (
        <Rivals
          member={opened}
          standings={asked.value}
          hasAlbum={memory.album_entries > 0}
          open={setOpened}
          onClose={() => setOpened(null)}
        />
      )}
    </section>
  );
}
