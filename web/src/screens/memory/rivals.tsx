/** One member in one set of standings, and how they have fared against each of the others. */
import images from "icon:images-fill";
import type { FamilyStandings } from "../../connection/protocol";
import { coverOf } from "../../games/registry";
import { Button } from "../../pieces/button";
import { Portrait } from "../../pieces/portrait";
import { Sheet } from "../../pieces/sheet";
import { words as shared } from "../../words";
import { number } from "../../words/grammar";
import { gameName } from "../page";
import { useOpenAlbum } from "./album";
import { seasonName } from "./calendar";
import { Name } from "./parts";
import { useRelatives } from "./reader";
import { words } from "./words";
import "./rivals.css";

interface Duel {
  rival: string;
  games: number;
  ahead: number;
  behind: number;
}

function duelsOf(member: string, { rivalries }: FamilyStandings): Duel[] {
  return rivalries.flatMap(({ one, other, games, one_ahead: first, other_ahead: second }) => {
    if (one === member) return [{ rival: other, games, ahead: first, behind: second }];
    return other === member ? [{ rival: one, games, ahead: second, behind: first }] : [];
  });
}

function TugOfWar({ member, duel, open }: { member: string; duel: Duel; open(): void }) {
  const say = words().rivals;
  const relative = useRelatives();
  const { games, ahead, behind } = duel;
  const [own, rival] = [relative(member), relative(duel.rival)];
  const share = ahead === behind ? 0.5 : ahead / (ahead + behind);
  return (
    <button type="button" data-testid="rival" onClick={open}>
      <span class="memory-tug">
        <Portrait index={own.portrait} />
        <b>{number(ahead)}</b>
        <span class="memory-rope">
          <span style={{ width: `${100 * share}%` }} />
        </span>
        <b>{number(behind)}</b>
        <Portrait index={rival.portrait} />
      </span>
      <span class="memory-verdict">
        <span class="faint">
          {ahead === behind ? say.level(games) : say.leads((ahead > behind ? own : rival).name, games)}
        </span>
        <Name of={rival.name} />
      </span>
    </button>
  );
}

interface RivalsProps {
  member: string;
  standings: FamilyStandings;
  hasAlbum: boolean;
  open(member: string): void;
  onClose(): void;
}

export function Rivals({ member, standings, hasAlbum, open, onClose }: RivalsProps) {
  const say = words().rivals;
  const { name, portrait } = useRelatives()(member);
  const album = useOpenAlbum();
  const row = standings.rows.find((other) => other.member === member);
  const duels = duelsOf(member, standings);
  const scope = [gameName(coverOf(standings.game ?? "")), seasonName(standings.season)].filter(Boolean);
  return (
    <Sheet title={name} onClose={onClose}>
      <div key={member} class="stack memory-rivals" data-testid="rivals">
        <div class="memory-profile">
          <Portrait index={portrait} />
          <div>
            <p class="faint">{scope.join(shared().comma)}</p>
            {row && <b>{words().standings.tally(row.wins, row.games)}</b>}
            <p>{typeof row?.rating === "number" ? words().standings.rating(row.rating) : say.unrated}</p>
            {row && row.change !== 0 && <p class="faint">{say.lastGame(row.change)}</p>}
            {row && row.guess_points > 0 && <p class="faint">{say.guessed(row.guess_points)}</p>}
          </div>
        </div>
        <h2>{say.title}</h2>
        <p class="faint">{duels.length > 0 ? say.counted : say.none}</p>
        <ul class="bare-list stack">
          {duels.map((duel) => (
            <li key={duel.rival}>
              <TugOfWar member={member} duel={duel} open={() => open(duel.rival)} />
            </li>
          ))}
        </ul>
        {hasAlbum && (
          <Button
            icon={images}
            testId="their-album"
            onClick={() => {
              album.value = { member };
            }}
          >
            {say.lives(name)}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
