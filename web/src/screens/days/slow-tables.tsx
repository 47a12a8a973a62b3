/** The front page's games over days. Those where it is one's turn come first, and are named in the tab's title. */
import cross from "icon:x-bold";
import { useEffect, useState } from "preact/hooks";
import { linkTo } from "../../browser/route";
import { remember } from "../../browser/storage";
import { knownTables, type Summary } from "../../browser/tables";
import { nameOf } from "../../connection/names";
import { useTransport } from "../../connection/transport";
import { coverOf } from "../../games/registry";
import { IconButton } from "../../pieces/button";
import { classes } from "../../pieces/classes";
import { Picture } from "../../pieces/picture";
import { words as common } from "../../words";
import { spell } from "../../words/grammar";
import { refreshed } from "../front/known-tables";
import { gameName } from "../page";
import { sayDeadline, useTitleNews } from "./deadline";
import { words } from "./words";
import "./days.css";

const REFRESH_MS = 60_000;
const HIDDEN_REFRESH_MS = 300_000;
/** However often the tab is brought to the front. */
const LEAST_MS = 5000;

const myTurns = ({ days, mine }: Summary) => days?.awaited.filter(({ member }) => mine?.includes(member)) ?? [];
const urgency = (table: Summary): number => myTurns(table).map(({ until }) => until ?? 1e11)[0] ?? 1e12;

/** The tables as they were last heard of, less those that are gone. */
function useLatest(tables: readonly Summary[]): Summary[] {
  const transport = useTransport();
  const [news, setNews] = useState<Record<string, Summary | null>>({});
  const latest = tables.flatMap((table) => (table.code in news ? (news[table.code] ?? []) : table));
  const [asked, setAsked] = useState(Date.now);
  useEffect(() => {
    function refresh(after: number) {
      if (Date.now() - asked < after) return;
      setAsked(Date.now());
      for (const table of latest) {
        refreshed(transport, table).then((fresh) => setNews((old) => ({ ...old, [table.code]: fresh })));
      }
    }
    const timer = setInterval(() => refresh(document.hidden ? HIDDEN_REFRESH_MS : REFRESH_MS), LEAST_MS);
    const onReturn = () => document.hidden || refresh(LEAST_MS);
    document.addEventListener("visibilitychange", onReturn);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", onReturn);
    };
  });
  return latest;
}

function SlowTable({ table, drop }: { table: Summary; drop(code: string): void }) {
  const say = words();
  const { code, game, phase } = table;
  const mine = myTurns(table);
  const awaited = table.days?.awaited ?? [];
  const state = awaited.length > 0 ? say.turnOf(awaited.map(nameOf)) : common().front.phases[phase];
  const details = [sayDeadline(mine.length > 0 ? mine : awaited), common().door.table(spell(code))].filter(Boolean);
  return (
    <li class={classes("panel", mine.length > 0 && "days-mine")}>
      <a data-testid="known-table" data-your-turn={mine.length > 0 || undefined} {...linkTo(`/t/${code}`)}>
        <Picture of={coverOf(game)?.pictures[2]} />
        <span>
          <b>{`${gameName(coverOf(game))}: ${mine.length > 0 ? say.yourTurn : state}`}</b>
          <span class="faint">{details.join(common().comma)}</span>
        </span>
      </a>
      {mine.length === 0 && (
        <IconButton icon={cross} label={common().front.forget(spell(code))} onClick={() => drop(code)} />
      )}
    </li>
  );
}

export default function SlowTables({ tables, drop }: { tables: readonly Summary[]; drop(code: string): void }) {
  const shown = useLatest(tables).sort((one, other) => urgency(one) - urgency(other));
  const games = [...new Set(shown.filter((table) => myTurns(table).length > 0).map(({ game }) => game))];
  useTitleNews(games.length > 0 ? words().yourTurnAt(games.map((game) => gameName(coverOf(game)))) : "");
  useEffect(() => {
    // The host may have turned the setting on since this browser was last at the table. Its phase stays as last seen.
    const daysOf = (known: Summary) => (shown.find(({ code }) => code === known.code) ?? known).days;
    remember(
      "tables",
      knownTables().map((known) => ({ ...known, days: daysOf(known) })),
    );
  }, [JSON.stringify(shown)]);
  return (
    <ul class="bare-list known-tables days-tables">
      {shown.map((table) => (
        <SlowTable key={table.code} table={table} drop={drop} />
      ))}
    </ul>
  );
}
