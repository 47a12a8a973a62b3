import cross from "icon:x-bold";
import { useEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../browser/preferences";
import { linkTo } from "../../browser/route";
import type { Table } from "../../games/contract";
import { Button, IconButton } from "../../pieces/button";
import { announce } from "../../pieces/notices";
import { Portrait } from "../../pieces/portrait";
import { sound } from "../../pieces/sounds";
import { words } from "../../words";
import { SitButton } from "./door";
import { WaitingForHost } from "./lobby";
import { NextGame } from "./next-game";
import { sharedSeats } from "./passing";
import type { PlayProps } from "./play";
import { Tally } from "./tally";
import "./result.css";

/** Long enough for the last card to land. */
const LAST_MOVEMENT_MS = 900;

const winnersOf = (table: Table) => table.players.filter(({ seat }) => table.view.result?.winners.includes(seat));

function headline(table: Table): string {
  const winners = winnersOf(table);
  if (winners.length === 0) return words().result.nobody;
  // On a shared phone, "you" would be whoever happens to be looking.
  const isMine = sharedSeats.value.length === 0 && winners.length === 1 && winners[0]?.seat === table.view.seat;
  return isMine ? words().result.youWin : words().winners(winners.map(({ name }) => name));
}

export interface ResultState {
  shown: boolean;
  /** Missing until the game has ended. */
  toggle?(): void;
}

export function useResult(table: Table, endingMs = LAST_MOVEMENT_MS): ResultState {
  const over = table.view.result !== null;
  const [state, setState] = useState<"playing" | "shown" | "hidden">(over ? "shown" : "playing");
  useEffect(() => {
    if (!over || state !== "playing") return;
    const timer = setTimeout(
      () => {
        setState("shown");
        announce(headline(table));
        const here = [table.view.seat, ...sharedSeats.peek()];
        sound(winnersOf(table).some(({ seat }) => here.includes(seat)) ? "win" : "good");
      },
      reducedMotion.peek() ? LAST_MOVEMENT_MS : endingMs,
    );
    return () => clearTimeout(timer);
  }, [over]);
  const shown = state === "shown";
  return { shown, toggle: state === "playing" ? undefined : () => setState(shown ? "hidden" : "shown") };
}

function WhatNext({ connection, room, table }: PlayProps) {
  const say = words().result;
  const isHost = connection.isHost.value;
  const review = room.match?.review;
  return (
    <>
      {isHost ? (
        <Button tone="main" testId="again" onClick={() => connection.ask({ type: "start" })}>
          {table.lesson ? say.realGame : say.again}
        </Button>
      ) : (
        <WaitingForHost room={room} />
      )}
      {isHost && (
        <Button testId="to-lobby" onClick={() => connection.ask({ type: "end_game" })}>
          {say.otherGame}
        </Button>
      )}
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
  useEffect(() => title.current?.focus({ preventScroll: true }), []);
  return (
    <div class="carpet result-head">
      <div class="result-winners">
        {winnersOf(table).map(({ seat, portrait }) => (
          <Portrait key={seat} index={portrait} />
        ))}
      </div>
      <h2 ref={title} tabIndex={-1}>
        {headline(table)}
      </h2>
      <IconButton icon={cross} label={words().result.lookAtTable} testId="hide-result" onClick={hide} />
    </div>
  );
}

export function Result(props: PlayProps & { hide?: () => void }) {
  const { room, game, table, hide } = props;
  return (
    <div class="result-layer">
      <section class="result" data-testid="result">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <div class="result-body" tabIndex={0}>
          <ResultHead table={table} hide={hide} />
          <div class="stack result-scores">
            <game.Scores table={table} />
            <Tally room={room} />
          </div>
        </div>
        <NextGame room={room} />
        <div class="result-foot">
          <WhatNext {...props} />
        </div>
      </section>
    </div>
  );
}
