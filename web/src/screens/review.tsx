/** /g/ID: a finished game, step by step, with every hand open. */

import back from "icon:caret-left-fill";
import forward from "icon:caret-right-fill";
import chart from "icon:chart-line-up-bold";
import download from "icon:download-simple-bold";
import pause from "icon:pause-circle-fill";
import play from "icon:play-circle-fill";
import scroll from "icon:scroll-fill";
import first from "icon:skip-back-fill";
import last from "icon:skip-forward-fill";
import toTable from "icon:users-three-fill";
import { useEffect, useMemo, useState } from "preact/hooks";
import { linkTo, seatedAt } from "../browser/route";
import { asPlayer, usePeople } from "../connection/names";
import { patched } from "../connection/patches";
import type { Review } from "../connection/protocol";
import { useTransport } from "../connection/transport";
import type { AnyView, Game, Table } from "../games/contract";
import { coverOf } from "../games/registry";
import { DownloadButton } from "../pieces/download";
import { Choice } from "../pieces/fields";
import { Flights, rememberAnchors } from "../pieces/flights";
import { Sheet, useIsCovered } from "../pieces/sheet";
import { Tool, ToolFace } from "../pieces/tool";
import { words } from "../words";
import type { Address } from "./app";
import { useFetched, useGame } from "./fetched";
import { LogSheet } from "./log";
import { gameName, useSetting, Waiting } from "./page";
import { stillTable } from "./still-table";
import { StaySeated } from "./table/stay-seated";
import { HomeTool, PreferencesTool } from "./tools";
import "./board.css";
import "./review.css";

const STEP_MS = 1100;
const NO_EVENTS: Table["events"] = [];

/** For each step, every seat's view and last the spectator's. */
function unfold(review: Review): AnyView[][] {
  let views: AnyView[] = [];
  return review.frames.map((frame) => {
    views = frame.views.map((update, seat) => patched(views[seat], update));
    return views;
  });
}

/** The seat whose move a bot made for its player, if this step is such a move. */
function stoodInAt(frame: Review["frames"][number] | undefined): number | null {
  return frame?.stood_in ? (frame.step?.seat ?? null) : null;
}

/** For each person for whom a bot moved: how often, and whether they had left. */
function standInNotes(review: Review, table: Table): string[] {
  const say = words().review;
  return review.players.flatMap(({ left }, seat) => {
    const moves = review.frames.filter((frame) => stoodInAt(frame) === seat).length;
    return moves > 0 ? [(left ? say.leftAndBotMoved : say.botMoved)(table.name(seat), moves)] : [];
  });
}

function BackLink({ code }: { code: string | undefined }) {
  const family: string | undefined = history.state?.family;
  if (family) {
    return (
      <a class="tool" data-testid="to-family" {...linkTo(family, { replace: true })}>
        <ToolFace icon={toTable} name={words().toFamily} />
      </a>
    );
  }
  if (!code) return <HomeTool />;
  return (
    <a class="tool" data-testid="to-table" {...linkTo(`/t/${code}`)}>
      <ToolFace icon={toTable} name={words().review.toTable} />
    </a>
  );
}

function tableAt(review: Review, step: number, views: AnyView[], eyes: number | null, events: Table["events"]): Table {
  const stoodIn = stoodInAt(review.frames[step]);
  const players = review.players.map((player, seat) => ({ ...asPlayer(player, seat), standIn: seat === stoodIn }));
  const still = stillTable(views[eyes ?? players.length] as AnyView, players, review.serial ?? 0);
  return { ...still, open: views.slice(0, -1), events, key: `review.${eyes}` };
}

/** The step that is shown. Buttons pass over steps in which nothing happened, such as a timer that only ran out. */
function useSteps(review: Review) {
  const end = review.frames.length - 1;
  const [{ step, arrived }, setPlace] = useState({ step: 0, arrived: false });
  const [running, setRunning] = useState(false);
  const covered = useIsCovered();

  function goTo(wanted: number, byOneStep = false) {
    rememberAnchors();
    setPlace({ step: Math.max(0, Math.min(end, wanted)), arrived: byOneStep });
  }

  function walk(way: 1 | -1) {
    let next = step + way;
    while (review.frames[next]?.events.length === 0) next += way;
    goTo(next, way === 1 && step < end);
  }

  useEffect(() => {
    if (step === end) setRunning(false);
    const timer = running ? setTimeout(() => walk(1), STEP_MS) : 0;
    function onKey({ key, target }: KeyboardEvent) {
      if (covered || target instanceof HTMLInputElement) return;
      if (key === "ArrowRight" || key === "ArrowLeft") walk(key === "ArrowRight" ? 1 : -1);
    }
    addEventListener("keydown", onKey);
    return () => {
      clearTimeout(timer);
      removeEventListener("keydown", onKey);
    };
  }, [step, running, covered]);

  return { step, end, arrived, running, setRunning, goTo, walk };
}

function Stepper({ step, end, running, setRunning, goTo, walk }: ReturnType<typeof useSteps>) {
  const say = words().review;
  return (
    <div class="strip stepper" dir="ltr">
      <input
        type="range"
        min={0}
        max={end}
        value={step}
        aria-label={say.step}
        aria-valuetext={say.stepOf(step, end)}
        data-testid="step"
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <div>
        <Tool icon={first} name={say.first} testId="first" onClick={() => goTo(0)} />
        <Tool icon={back} name={say.back} testId="back" onClick={() => walk(-1)} />
        <Tool
          icon={running ? pause : play}
          name={running ? say.stop : say.run}
          testId="run"
          onClick={() => setRunning(!running)}
        />
        <Tool icon={forward} name={say.forward} testId="forward" onClick={() => walk(1)} />
        <Tool icon={last} name={say.last} testId="last" onClick={() => goTo(end)} />
      </div>
    </div>
  );
}

function Reviewing({ id, review, game, code }: { id: string; review: Review; game: Game; code: string | undefined }) {
  const transport = useTransport();
  const say = words().review;
  const cover = coverOf(review.game);
  const views = useMemo(() => unfold(review), [review]);
  const steps = useSteps(review);
  const [eyes, setEyes] = useState<number | null>(null);
  const [sheet, setSheet] = useState<"log" | "coach" | null>(null);
  const close = () => setSheet(null);
  const events = (review.frames[steps.step]?.events ?? NO_EVENTS) as Table["events"];
  const table = tableAt(review, steps.step, views[steps.step] ?? [], eyes, steps.arrived ? events : NO_EVENTS);
  const told = events.map((event) => game.tell(event, table)).filter(Boolean);
  const seats = table.players.map(({ seat, name }) => [seat, name] as const);
  usePeople(review, ({ players }) => players);
  useSetting(`${say.title}: ${gameName(cover)}`, cover?.mood);

  function jump(step: number) {
    steps.goTo(step);
    close();
  }

  return (
    <div class="play">
      <header class="bar play-bar">
        <BackLink code={code} />
        <h1>{say.title}</h1>
        <p class="status" role="status" data-testid="status">
          {[...new Set(told)].slice(0, 2).join(" ") || game.status(table).text}
        </p>
        <Tool icon={chart} name={say.turningPoints} testId="turning-points" onClick={() => setSheet("coach")} />
        <Tool icon={scroll} name={words().play.log} testId="log" onClick={() => setSheet("log")} />
        <PreferencesTool />
      </header>
      <main class="play-main">
        <div class="play-stage">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <div class="play-board" data-testid="board" tabIndex={0}>
            <game.Board key={table.key} table={table} />
          </div>
          <Stepper {...steps} />
        </div>
      </main>
      {sheet === "log" && <LogSheet lines={game.log(table)} onClose={close} />}
      {sheet === "coach" && (
        <Sheet title={say.turningPoints} wide onClose={close}>
          <div class="stack">
            <game.Review table={table} coach={review.coach} step={steps.step} goTo={jump} />
            {standInNotes(review, table).map((note) => (
              <p key={note} class="faint" data-testid="stood-in">
                {note}
              </p>
            ))}
            <Choice<number | null>
              label={say.eyes}
              among={[[null, say.everyone], ...seats]}
              value={eyes}
              onChange={setEyes}
            />
            <DownloadButton of={transport.recordFile(id)} icon={download} testId="record">
              {say.download}
            </DownloadButton>
          </div>
        </Sheet>
      )}
      <Flights />
    </div>
  );
}

export default function ReviewPage({ id }: Address) {
  const transport = useTransport();
  const review = useFetched(() => transport.review(id), id);
  const game = useGame(review.value?.game);
  const [code] = useState(seatedAt);
  return (
    <>
      {code && <StaySeated code={code} />}
      {review.value && game.value ? (
        <Reviewing id={id} review={review.value} game={game.value} code={code} />
      ) : (
        <Waiting for={review.value ? game : review} />
      )}
    </>
  );
}
