/** Who is playing now, and a new table. */
import play from "icon:play-fill";
import { useRef } from "preact/hooks";
import { go, linkTo } from "../../browser/route";
import { remember } from "../../browser/storage";
import { forgetTable, newSecret, tokenKey } from "../../browser/tables";
import type { Admission, FamilyTable, Home } from "../../connection/protocol";
import { reasonOf } from "../../connection/refusal";
import { useTransport } from "../../connection/transport";
import { edition } from "../../edition";
import { coverOf, covers } from "../../games/registry";
import { classes } from "../../pieces/classes";
import { Overdue } from "../../pieces/overdue";
import { Icon, Picture } from "../../pieces/picture";
import { words as common } from "../../words";
import { list } from "../../words/grammar";
import { loadTablePage } from "../app";
import { CoverFan } from "../cover-fan";
import { loadGame } from "../fetched";
import { gameName } from "../page";
import { type Opened, waitsForYou } from "./opening";
import { called, Huddle, Problem, useAttempt } from "./parts";
import { words } from "./words";
import "./tables.css";

const FACES_SHOWN = 4;

interface TableProps {
  home: Home;
  table: FamilyTable;
}

function WaysIn({ home: { id, you }, table }: TableProps) {
  const say = words().tables;
  const mine = table.faces.find((face) => you && face.relative === you);
  const way = (text: string, tone: string, testId: string, fragment = "") => (
    <a class={`button ${tone}`} data-testid={testId} {...linkTo(`/t/${table.code}${fragment}`)}>
      {text}
    </a>
  );
  if (!(edition.canReach?.(id, table.code) ?? true)) return null;
  if (mine)
    return way(mine.has_turn ? say.play : say.back, mine.has_turn || !table.over_days ? "main" : "plain", "join");
  if (!you || table.phase !== "playing") return way(say.join, you ? "main" : "plain", "join");
  return (
    <>
      {way(say.joinNext, table.over_days ? "plain" : "main", "join")}
      {way(say.watch, "plain", "watch", "#watch")}
    </>
  );
}

function TableCard({ home, table }: TableProps) {
  const say = words().tables;
  const cover = coverOf(table.game);
  const people = table.faces.filter((face) => !face.bot);
  const inTurn = table.faces.filter((face) => face.has_turn);
  const isMyTurn = waitsForYou(home, table);
  return (
    <li class={classes("panel family-table", isMyTurn && "my-turn")} data-testid="family-table">
      <div class="family-table-head">
        <Picture of={cover?.pictures[2]} />
        <p>
          <b>{gameName(cover)}</b>{" "}
          <span class="faint">{table.over_days ? say.overDays : common().front.phases[table.phase]}</span>
          <span class="faint family-names" translate={false}>
            {list(people.map(called))}
          </span>
        </p>
        <Huddle portraits={people.slice(0, FACES_SHOWN).map((face) => face.portrait)} />
      </div>
      {inTurn.length > 0 && (
        <p class="family-turn" data-testid="family-turn">
          {isMyTurn ? say.yourTurn : say.turnOf(inTurn.map(called))}
        </p>
      )}
      <div class="family-ways">
        <WaysIn home={home} table={table} />
      </div>
    </li>
  );
}

export function Tables({ home }: Opened) {
  if (home.tables.length === 0) return null;
  const urgency = (table: FamilyTable) => (waitsForYou(home, table) ? 0 : table.over_days ? 2 : 1);
  return (
    <section class="stack family-section">
      <h2 class="heading">{words().tables.now}</h2>
      <ul class="bare-list stack">
        {[...home.tables]
          .sort((one, other) => urgency(one) - urgency(other))
          .map((table) => (
            <TableCard key={table.code} home={home} table={table} />
          ))}
      </ul>
    </section>
  );
}

export function NewTable({ home, keys }: Opened) {
  const say = words().tables;
  const transport = useTransport();
  const { isBusy, refusal, attempt } = useAttempt();
  // A second tap after a lost answer must find the table that the first one made.
  const tokens = useRef(new Map<string, string>()).current;

  async function start(game: string): Promise<null> {
    // The table's page shows any failure of these, which only start early here.
    Promise.all([loadTablePage(), loadGame(game)]).catch(() => undefined);
    const table_token = tokens.get(game) ?? newSecret();
    tokens.set(game, table_token);
    const { code } = (await transport.family({ type: "start_table", ...keys, table_token, game })) as Admission;
    forgetTable(code);
    remember(tokenKey(code), table_token);
    go(`/t/${code}`);
    return null;
  }

  if (edition.isFamilyElsewhere?.(home.id)) return null;
  return (
    <section class="stack family-section">
      <h2 class="heading">{home.tables.length > 0 ? say.startAnother : say.start}</h2>
      {/* Under the games, which end the first screen, these would not be seen. */}
      <Overdue waiting={isBusy} />
      <Problem refusal={refusal} />
      <div class="family-games">
        {covers.map((cover) => (
          <button
            key={cover.id}
            type="button"
            class="carpet"
            data-mood={cover.mood}
            data-testid={`start-${cover.id}`}
            aria-label={say.startGame(gameName(cover))}
            disabled={isBusy}
            onClick={() => attempt(() => start(cover.id).catch(reasonOf))}
          >
            <CoverFan cover={cover} />
            <b>
              <Icon of={play} /> {gameName(cover)}
            </b>
          </button>
        ))}
      </div>
    </section>
  );
}
