/** One phone passed round: nobody's cards show until they say that it is in their hands. */
import hidden from "icon:eye-slash-fill";
import { useState } from "preact/hooks";
import type { Table } from "../../games/contract";
import { Button } from "../../pieces/button";
import { MoveButton } from "../../pieces/control";
import { Portrait } from "../../pieces/portrait";
import type { Position, Round } from "../../round/controller";
import { words } from "../../words";
import "./passing.css";

interface Passing {
  /** The seats that share this phone, or none. */
  seats: readonly number[];
  /** Who must have the phone next, if not whoever has it. */
  next: number | undefined;
  covered: boolean;
  hold: ((seat: number | null) => void) | null;
}

export function usePassing(round: Round, { view, owing }: Position): Passing {
  // The cards must be gone at the tap, not a round trip later, and stay gone if the link drops meanwhile.
  const [hiding, setHiding] = useState(false);
  const [busy, setBusy] = useState(false);
  const { seats } = round.you.value;
  if (seats.length < 2 || view.result) return { seats: [], next: undefined, covered: false, hold: null };

  async function hold(seat: number | null) {
    setHiding(true);
    setBusy(true);
    if (await round.ask({ type: "hold", seat })) setHiding(false);
    setBusy(false);
  }

  const holder = hiding ? null : view.seat;
  const next = holder !== null && owing.includes(holder) ? undefined : owing[0];
  const covered = hiding || (holder === null && next !== undefined);
  return { seats, next, covered, hold: busy || round.link.value !== "up" ? null : hold };
}

interface PassingProps {
  table: Table;
  passing: Passing;
}

function Peeks({ table, passing }: PassingProps) {
  return (
    <>
      {passing.seats
        .filter((seat) => seat !== passing.next)
        .map((seat) => (
          <Button key={seat} testId="peek" onClick={() => passing.hold?.(seat)}>
            {words().passing.peek(table.name(seat))}
          </Button>
        ))}
    </>
  );
}

export function PhoneCover({ table, passing }: PassingProps) {
  const say = words().passing;
  const { hold } = passing;
  const next = table.players[passing.next ?? -1];
  return (
    <div class="carpet phone-cover" data-testid="cover">
      {next && (
        <>
          <Portrait index={next.portrait} />
          <h2>{say.to(next.name)}</h2>
          <MoveButton testId="uncover" confirm="never" use={hold && (() => hold(next.seat))}>
            {say.iAm(next.name)}
          </MoveButton>
        </>
      )}
      <div class="row">
        <Peeks table={table} passing={passing} />
      </div>
    </div>
  );
}

export function PassingStrip({ table, passing }: PassingProps) {
  const say = words().passing;
  const { seats, next, hold } = passing;
  if (seats.length === 0) return null;
  const hide = hold && (() => hold(null));
  return (
    <div class="strip">
      {table.view.seat === null ? (
        <Peeks table={table} passing={passing} />
      ) : next === undefined ? (
        <Button icon={hidden} testId="hide" onClick={() => hide?.()}>
          {say.hide}
        </Button>
      ) : (
        <MoveButton icon={hidden} testId="pass-phone" confirm="never" use={hide}>
          {say.to(table.name(next))}
        </MoveButton>
      )}
    </div>
  );
}
