/**
 * One phone passed round. A hand is shown only after its player has said "I am …" on the cover. The page decides that
 * by itself and then tells the server whose view to send, so covering the cards needs no link.
 */
import hidden from "icon:eye-slash-fill";
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Connection, Position } from "../../connection/connection";
import type { Table } from "../../games/contract";
import { Button } from "../../pieces/button";
import { MoveButton } from "../../pieces/control";
import { landAll } from "../../pieces/flights";
import { clearNotices } from "../../pieces/notices";
import { Portrait } from "../../pieces/portrait";
import { words } from "../../words";
import "./passing.css";

/** The seats that share this phone in the game on screen, or none. */
export const sharedSeats = signal<readonly number[]>([]);

interface Passing {
  /** The seats that take turns with the phone: none once the game is over. */
  seats: readonly number[];
  /** Who must have the phone next, if not whoever has it. */
  next: number | undefined;
  /** The cover lies in the place of the board. */
  covered: boolean;
  /** The view under the cover is still a player's own, so nothing may be told from it. */
  secret: boolean;
  /** Puts the cards away. With a seat, the cover asks for that player, whether or not they must move. */
  cover(seat?: number): void;
  /** Null while no hand can be fetched. */
  uncover: ((seat: number) => void) | null;
  /** Leaves a cover that was only asked for. */
  back: (() => void) | null;
}

/** A phone stays shared for the whole game: when a seat moves away, its player may be the one who is holding it. */
function useSharedSeats(connection: Connection): readonly number[] {
  const { seats } = connection.you.value;
  const wasShared = useRef(false);
  wasShared.current ||= seats.length > 1;
  useLayoutEffect(() => {
    sharedSeats.value = seats.length > 1 ? seats : [];
    return () => {
      sharedSeats.value = [];
    };
  }, [seats]);
  return wasShared.current ? seats : [];
}

export function usePassing(connection: Connection, { view, owing }: Position): Passing {
  const sharing = useSharedSeats(connection);
  const seats = view.result ? [] : sharing;
  const isPassed = seats.length > 0;
  const [claimed, setClaimed] = useState<number | null>(null);
  const [askedFor, setAskedFor] = useState<number | undefined>();
  const holder = claimed !== null && seats.includes(claimed) ? claimed : null;
  const up = connection.state.value === "up";

  function handTo(seat: number | null, askFor?: number) {
    setClaimed(seat);
    setAskedFor(askFor);
  }

  useLayoutEffect(() => {
    if (!isPassed || !up || view.seat === holder) return;
    // A hand that could not be fetched must not open later by itself, when the phone may have been put down.
    connection
      .ask({ type: "hold", seat: holder })
      .then((done) => done || setClaimed((now) => (now === holder ? null : now)));
  }, [isPassed, up, view.seat, holder]);

  useLayoutEffect(() => {
    if (!isPassed) return;
    clearNotices();
    landAll();
  }, [holder]);

  // Whoever wakes the phone need not be who left it.
  useLayoutEffect(() => {
    const coverIfLeft = () => document.hidden && handTo(null);
    document.addEventListener("visibilitychange", coverIfLeft);
    return () => document.removeEventListener("visibilitychange", coverIfLeft);
  }, []);

  const fetching = holder !== null && view.seat !== holder;
  const called = seats.find((seat) => seat === askedFor);
  const waitedFor = holder !== null && owing.includes(holder) ? undefined : owing[0];
  const next = fetching ? holder : (called ?? waitedFor);
  const covered = isPassed && (view.seat !== holder || (holder === null && next !== undefined));
  return {
    seats,
    next,
    covered,
    secret: covered && view.seat !== null,
    cover: (seat) => handTo(null, seat),
    uncover: up && !fetching ? (seat) => handTo(seat) : null,
    back: called !== undefined && waitedFor === undefined ? () => handTo(null) : null,
  };
}

interface PassingProps {
  table: Table;
  passing: Passing;
}

export function PhoneCover({ table, passing }: PassingProps) {
  const say = words().passing;
  const { seats, uncover, back } = passing;
  const next = table.players[passing.next ?? -1];
  const others = seats.filter((seat) => seat !== passing.next);
  return (
    <div class="carpet phone-cover" data-testid="cover">
      {next ? (
        <>
          <Portrait index={next.portrait} />
          <h2>{say.to(next.name)}</h2>
          <MoveButton testId="uncover" confirm="never" use={uncover && (() => uncover(next.seat))}>
            {say.iAm(next.name)}
          </MoveButton>
        </>
      ) : (
        <h2>{say.hidden}</h2>
      )}
      <div class="row">
        {back ? (
          <Button testId="back-to-table" onClick={back}>
            {say.back}
          </Button>
        ) : (
          others.map((seat) => (
            <Button key={seat} testId="peek" disabled={!uncover} onClick={() => uncover?.(seat)}>
              {say.iAm(table.name(seat))}
            </Button>
          ))
        )}
      </div>
    </div>
  );
}

export function PassingStrip({ table, passing }: PassingProps) {
  const say = words().passing;
  const { seats, next, cover } = passing;
  if (seats.length === 0) return null;
  return (
    <div class="strip">
      {table.view.seat === null ? (
        seats.map((seat) => (
          <Button key={seat} testId="peek" onClick={() => cover(seat)}>
            {say.peek(table.name(seat))}
          </Button>
        ))
      ) : next === undefined ? (
        <Button icon={hidden} testId="hide" onClick={() => cover()}>
          {say.hide}
        </Button>
      ) : (
        <MoveButton icon={hidden} testId="pass-phone" confirm="never" use={() => cover()}>
          {say.to(table.name(next))}
        </MoveButton>
      )}
    </div>
  );
}
