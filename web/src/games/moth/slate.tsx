/** Beside the pile: how the last race or call came out, and otherwise the lamp. */
import trophy from "icon:trophy-fill";
import hand from "picture:raised-hand-medium-light";
import snail from "picture:snail";
import type { MothView } from "../../generated/moth";
import { classes } from "../../pieces/classes";
import { MoveButton } from "../../pieces/control";
import { Icon, Picture } from "../../pieces/picture";
import { Portrait } from "../../pieces/portrait";
import lamp from "./art/lamp.svg";
import moth from "./art/moth.svg";
import { Shown } from "./cards";
import { sentence } from "./log";
import { isUntimed, type Race } from "./races";
import { type EventOf, find, type MothTable } from "./types";
import { words } from "./words";
import "./slate.css";

/** Long enough to read at the pace of bots. */
const TURNS_SHOWN = 4;

/** The latest race or call, until it is stale or another race has opened. */
function newsIn({ log }: MothView): EventOf<"race_settled" | "called"> | null {
  let turns = 0;
  for (const event of [...log].reverse()) {
    if (event.type === "race_settled" || event.type === "called") return event;
    if (event.type === "turn_ended") turns++;
    if (event.type === "race_opened" || turns >= TURNS_SHOWN) break;
  }
  return null;
}

const Face = ({ table, seat }: { table: MothTable; seat: number }) => (
  <Portrait index={table.players[seat]?.portrait ?? 0} />
);

function RaceTimes({ table, race }: { table: MothTable; race: Race }) {
  const say = words().race;
  const untimed = isUntimed(race);
  const title = untimed ? words().kinds[race.kind] : say[race.kind];
  const time = (ms: number) => (untimed ? say.entered : say.time(ms));
  return (
    <div class="moth-slate" role="img" aria-label={sentence(race, table) ?? ""} data-testid="race">
      <b>{race.times.length ? title : say.nobody}</b>
      {race.times.map(({ seat, ms }) => (
        <div
          key={seat}
          class={classes("moth-time", seat === race.seat && race.kind, seat === table.view.seat && "own")}
        >
          <Face table={table} seat={seat} />
          <span>{ms === null ? say.missed : time(ms)}</span>
          {seat === race.seat && (race.kind === "mosquito" ? <Picture of={snail} /> : <Icon of={trophy} />)}
        </div>
      ))}
      {race.by_lot && <small>{say.byLot}</small>}
    </div>
  );
}

function Verdict({ table, call }: { table: MothTable; call: EventOf<"called"> }) {
  const say = words();
  return (
    <div class="moth-slate" role="img" aria-label={sentence(call, table) ?? ""} data-testid="verdict">
      <b>{call.card ? say.caught : say.wrongCall}</b>
      <div class="moth-evidence moth-small">
        <Face table={table} seat={call.seat} />
        {call.card ? <Shown card={call.card} /> : <Picture of={hand} />}
      </div>
    </div>
  );
}

function Lamp() {
  return (
    <div class="moth-lamp">
      <img src={lamp} alt="" draggable={false} />
      <Picture of={moth} />
      <Picture of={moth} />
    </div>
  );
}

export function Slate({ table }: { table: MothTable }) {
  const { view } = table;
  const keep = find(table.legal, "keep");
  const news = newsIn(view);
  const keeping = Boolean(find(table.sending, "keep"));
  if (keep || keeping) {
    return (
      <MoveButton
        tone="plain"
        class="moth-keep"
        use={keep && (() => table.move(keep))}
        sent={keeping}
        hinted={table.hint?.type === "keep"}
        anchor="keep"
      >
        {view.asked === "spider" ? words().keep : words().nothingToGive}
      </MoveButton>
    );
  }
  // Everyone is asked alike, with or without a card to throw, so that the wait shows nothing.
  const pass = view.phase === "cockroach" && view.race_open && !view.pledged && table.intermission?.ready;
  if (pass) {
    return (
      <MoveButton tone="plain" class="moth-keep" use={pass} confirm="never" anchor="pass">
        {words().noThrow}
      </MoveButton>
    );
  }
  if (!news) return <Lamp />;
  const key = view.log.indexOf(news);
  return news.type === "called" ? (
    <Verdict key={key} table={table} call={news} />
  ) : (
    <RaceTimes key={key} table={table} race={news} />
  );
}
