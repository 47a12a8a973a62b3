/** The frame round a board: the bar, the status line, and at the end the result. */
import book from "icon:book-open-text-fill";
import bulb from "icon:lightbulb-fill";
import menu from "icon:list-bold";
import scroll from "icon:scroll-fill";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { tableOf } from "../../connection/board-table";
import type { Connection, Position } from "../../connection/connection";
import { edition } from "../../edition";
import type { Game, Table } from "../../games/contract";
import { coverOf } from "../../games/registry";
import { BackstageContext, Part, useBackstage } from "../../pieces/backstage";
import { classes } from "../../pieces/classes";
import { obstacle } from "../../pieces/control";
import { useEvents } from "../../pieces/hooks";
import { announce } from "../../pieces/notices";
import { useInertIf } from "../../pieces/sheet";
import { layOutApart, useSoonAfter } from "../../pieces/tasks";
import { Tool } from "../../pieces/tool";
import { words } from "../../words";
import { Guessing } from "../guesses/slots";
import { lazily } from "../lazily";
import { LogSheet } from "../log";
import { gameName, useSetting } from "../page";
import { BigPlay } from "../show/big-play";
import { MomentBanner } from "../show/moment-banner";
import { sideName } from "../sides/slots";
import { ChatButton } from "./chat";
import { ClaimNotice } from "./claims";
import { Countdown } from "./countdown";
import { RulesSheet } from "./lobby";
import { Menu } from "./menu";
import type { RoomProps } from "./parts";
import { PassingStrip, PhoneCover, usePassing } from "./passing";
import { Result, useResult } from "./result";
import { Status } from "./status";
import { Strip } from "./strip";
import "../board.css";

const Returning = lazily(() => import("../days/returning"));

export interface PlayProps extends RoomProps {
  game: Game;
  table: Table;
}

/** `secret` is set while the view is that of a player who has covered their cards. */
function Tools({ connection, room, game, table, secret }: PlayProps & { secret: boolean }) {
  const say = words().play;
  const [sheet, setSheet] = useState<"log" | "rules" | null>(null);
  const close = () => setSheet(null);
  const offersHint = table.settings.hints && table.mode === "play" && !table.view.result && !secret;
  return (
    <>
      {offersHint && (
        <Tool icon={bulb} name={say.hint} testId="hint" onClick={() => connection.ask({ type: "hint" })} />
      )}
      <Tool icon={scroll} name={say.log} testId="log" disabled={secret} onClick={() => setSheet("log")} />
      <Tool icon={book} name={say.rules} testId="rules" onClick={() => setSheet("rules")} />
      <ChatButton connection={connection} room={room} />
      {sheet === "log" && !secret && <LogSheet lines={game.log(table)} onClose={close} />}
      {sheet === "rules" && <RulesSheet id={room.match?.game ?? ""} game={game} onClose={close} />}
    </>
  );
}

function MenuButton(props: PlayProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Tool icon={menu} name={words().play.menu} testId="menu" onClick={() => setOpen(true)} />
      {open && <Menu {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

/** What follows from the table without being drawn: speech, the coach's advice, and why nothing can be done. */
function useCommentary(connection: Connection, game: Game, table: Table, secret: boolean): void {
  useEvents(table, (event) => {
    const sentence = game.tell(event, table);
    if (sentence && !secret) announce(sentence);
  });
  useEffect(() => {
    if (table.hint) announce(words().play.hintShown);
  }, [table.hint]);

  const isIn = table.mode === "play" && !table.view.result && !game.isOut?.(table.view, table.view.seat ?? 0);
  const wantsAdvice = game.takesAdvice && table.settings.coach && isIn;
  useEffect(() => {
    if (wantsAdvice) connection.attempt({ type: "advice" });
  }, [wantsAdvice, table.view]);

  const stop = connection.state.value !== "up" ? words().link.down : table.paused ? words().refusals.paused : null;
  useLayoutEffect(() => {
    obstacle.value = stop;
    return () => {
      obstacle.value = null;
    };
  }, [stop]);
}

interface FrameProps extends PlayProps {
  position: Position;
}

function Frame({ position, ...parts }: FrameProps) {
  const { connection, room, game, table } = parts;
  const cover = coverOf(room.match?.game ?? "");
  const passing = usePassing(connection, position);
  const result = useResult(game, table);
  const stage = useBackstage();
  const isBuilt = stage.isReady.value;
  // Putting the result away is answered first, and the board is woken and fitted round its strip after that.
  const isPutAway = useSoonAfter(result.toggle !== undefined && !result.shown);
  const isCovered = result.toggle !== undefined && !isPutAway;
  const hidden = useInertIf(isCovered);
  const board = useMemo(
    () => <game.Board key={table.key} table={table} showResult={result.reach} />,
    [game, table, result.reach === undefined],
  );
  const [beganOverDays] = useState(Boolean(room.days));
  useLayoutEffect(layOutApart, [table.view]);
  useSetting(gameName(cover), cover?.mood);
  useCommentary(connection, game, table, passing.secret);
  if (table.mode === "screen") return <BigPlay {...parts} clock={position.clock} result={result} />;
  return (
    <BackstageContext.Provider value={stage}>
      <div class="play">
        <header class="bar play-bar">
          <MenuButton {...parts} />
          <h1>{sideName(room) ?? gameName(cover)}</h1>
          <Status {...parts} clock={position.clock} covered={passing.covered} />
          <Tools {...parts} secret={passing.secret} />
        </header>
        <ClaimNotice connection={connection} room={room} />
        {edition.AwayNotice && <edition.AwayNotice connection={connection} room={room} />}
        <Guessing {...parts} />
        <main class="play-main">
          <div class="play-stage">
            <div
              class={classes("play-board staged", !isBuilt && "backstage")}
              data-testid={isBuilt ? "board" : undefined}
              // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
              tabIndex={0}
              {...hidden}
            >
              {passing.covered ? <PhoneCover table={table} passing={passing} /> : <Part reopens>{board}</Part>}
            </div>
            {room.counting_down && <Countdown />}
            {result.shown && <Result {...parts} result={result} />}
            {!isCovered && <Strip {...parts} showResult={result.toggle} />}
            {!passing.covered && <PassingStrip table={table} passing={passing} />}
          </div>
        </main>
        {room.days && <Returning {...parts} secret={passing.secret} beganOverDays={beganOverDays} />}
        <MomentBanner game={game} table={table} />
      </div>
    </BackstageContext.Provider>
  );
}

/** Apart from the frame, so that a change to the frame alone leaves the table the same object, and the board as it is. */
export function Play({ onBigScreen, ...props }: Omit<FrameProps, "table"> & { onBigScreen: boolean }) {
  return <Frame {...props} table={tableOf(props.connection, props.game, props.position, onBigScreen)} />;
}
