import cross from "icon:x-bold";
import { useEffect, useRef, useState } from "preact/hooks";
import { linkTo } from "../../browser/route";
import type { Game, Table } from "../../games/contract";
import { BackstageContext, Part, useArrival, useBackstage } from "../../pieces/backstage";
import { Button, IconButton } from "../../pieces/button";
import { classes } from "../../pieces/classes";
import { announce } from "../../pieces/notices";
import { sound } from "../../pieces/sounds";
import { words } from "../../words";
import { FamilyCorner } from "../family/at-table";
import { Guessed } from "../guesses/slots";
import { Confetti } from "../show/confetti";
import { Crowned } from "../show/crowned";
import { DealEveryone, OtherTables, sidesInPlay, WhatNextAtSide } from "../sides/slots";
import { SitButton } from "./door";
import { WaitingForHost } from "./lobby";
import { NextGame } from "./next-game";
import { NextLevel } from "./next-level";
import { sharedSeats } from "./passing";
import type { PlayProps } from "./play";
import { Tally } from "./tally";
import "./result.css";

/** Long enough for the last card to land. */
const LAST_MOVEMENT_MS = 900;

export const winnersOf = (table: Table) =>
  table.players.filter(({ seat }) => table.view.result?.winners.includes(seat));

export function headline(table: Table): string {
  const winners = winnersOf(table);
  if (winners.length === 0) return words().result.nobody;
  // On a shared phone, "you" would be whoever happens to be looking.
  const isMine = sharedSeats.value.length === 0 && winners.length === 1 && winners[0]?.seat === table.view.seat;
  return isMine ? words().result.youWin : words().winners(winners.map(({ name }) => name));
}

export interface ResultState {
  shown: boolean;
  /** It has just been reached: it is not being looked at again, nor found on opening the page. */
  fresh: boolean;
  /** Given while the board plays its own ending. */
  reach?(): void;
  /** Given from then on. */
  toggle?(): void;
}

export function useResult(game: Game, table: Table): ResultState {
  const over = table.view.result !== null;
  const [state, setState] = useState<"playing" | "fresh" | "shown" | "hidden">(over ? "shown" : "playing");
  const ending = over && state === "playing";
  const reach = () => setState("fresh");
  useEffect(() => {
    if (!ending) return;
    const timer = setTimeout(reach, Math.max(LAST_MOVEMENT_MS, game.endingMs?.(table) ?? 0));
    return () => clearTimeout(timer);
  }, [ending]);

  const fresh = state === "fresh";
  useEffect(() => {
    if (!fresh) return;
    announce(headline(table));
    const here = [table.view.seat, ...sharedSeats.peek()];
    sound(winnersOf(table).some(({ seat }) => table.mode === "screen" || here.includes(seat)) ? "win" : "good");
  }, [fresh]);

  const shown = fresh || state === "shown";
  if (state === "playing") return { shown, fresh, reach: ending ? reach : undefined };
  return { shown, fresh, toggle: () => setState(shown ? "hidden" : "shown") };
}

function NextDeal({ connection, room, table }: PlayProps) {
  const say = words().result;
  if (sidesInPlay(room).length > 0) return <WhatNextAtSide connection={connection} room={room} />;
  if (!connection.isHost.value) return <WaitingForHost room={room} />;
  return (
    <>
      {room.everyone ? (
        <DealEveryone connection={connection} room={room} startId="again" />
      ) : (
        <Button tone="main" testId="again" onClick={() => connection.ask({ type: "start" })}>
          {table.lesson ? say.realGame : say.again}
        </Button>
      )}
      <Button testId="to-lobby" onClick={() => connection.ask({ type: "end_game" })}>
        {say.otherGame}
      </Button>
    </>
  );
}

function WhatNext(props: PlayProps) {
  const { connection, room } = props;
  const say = words().result;
  const isHost = connection.isHost.value;
  const review = room.match?.review;
  return (
    <>
      <NextDeal {...props} />
      {!isHost && <SitButton connection={connection} room={room} />}
      {review && (
        <a class="button plain" data-testid="review" {...linkTo(`/g/${review}`, { seatedAt: room.code })}>
          {say.review}
        </a>
      )}
    </>
  );
}

export function ResultHead({ table, hide }: { table: Table; hide?: () => void }) {
  const title = useRef<HTMLHeadingElement>(null);
  useArrival(() => title.current?.focus({ preventScroll: true }));
  const winners = winnersOf(table);
  return (
    <div class={classes("carpet result-head", winners.length > 0 && "won", winners.length > 1 && "shared")}>
      <div class="result-winners">
        {winners.map(({ seat, portrait }) => (
          <Crowned key={seat} portrait={portrait} />
        ))}
      </div>
      <h2 ref={title} tabIndex={-1}>
        {headline(table)}
      </h2>
      <IconButton icon={cross} label={words().result.lookAtTable} testId="hide-result" onClick={hide} />
    </div>
  );
}

export function Result({ result, ...props }: PlayProps & { result: ResultState }) {
  const { connection, room, game, table } = props;
  const guesses = <Guessed room={room} game={game} table={table} />;
  // The scores can be screens long, and whoever guessed wants first to know if they were right.
  const hasGuessed = room.guesses?.some(({ member }) => member === connection.you.value.member);
  const stage = useBackstage();
  const isBuilt = stage.isReady.value;
  return (
    <div class="result-layer">
      <BackstageContext.Provider value={stage}>
        <section class={classes("result staged", !isBuilt && "backstage")} data-testid={isBuilt ? "result" : undefined}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <div class="result-body" tabIndex={0}>
            <Part>
              <ResultHead table={table} hide={result.toggle} />
            </Part>
            <div class="stack result-scores">
              {hasGuessed && guesses}
              <Part>
                <game.Scores table={table} />
              </Part>
              {!hasGuessed && guesses}
              <Tally room={room} />
              <OtherTables connection={connection} room={room} />
              <FamilyCorner connection={connection} room={room} place="result" />
            </div>
          </div>
          <NextGame room={room} />
          {table.mode === "play" && <NextLevel {...props} />}
          <div class="result-foot">
            <Part>
              <WhatNext {...props} />
            </Part>
          </div>
        </section>
      </BackstageContext.Provider>
      {isBuilt && result.fresh && winnersOf(table).length > 0 && <Confetti />}
    </div>
  );
}
