/** Seats a member at their family's table with nothing typed: the family vouches for them. */
import { useEffect, useState } from "preact/hooks";
import { knownFamilies } from "../../browser/families";
import { dropFragment, fragment } from "../../browser/route";
import { tokenFor } from "../../browser/tables";
import type { Connection } from "../../connection/connection";
import type { Admission } from "../../connection/protocol";
import { reasonOf } from "../../connection/refusal";
import { type Transport, useTransport } from "../../connection/transport";
import { Button } from "../../pieces/button";
import { sayRefusal } from "../../words/refusal";
import type { RoomProps } from "../table/parts";
import { tableWords } from "./table-words";

/** After this the door opens, so that a silent family keeps nobody from playing as a guest. */
const PATIENCE_MS = 10_000;
const NOT_THIS_FAMILY = ["no_such_family", "not_in_family", "family_elsewhere"];

/** Those at which this page has had a place. Whoever then leaves, or is sent away, is not seated again unasked. */
export const hadPlace = new WeakSet<Connection>();

/** A table does not tell a stranger which its family is, so each of this browser's is asked. Null if it is none of them. */
async function findVoucher(transport: Transport, code: string): Promise<string | null> {
  let fault: unknown;
  for (const { id, tokens } of knownFamilies()) {
    for (const token of tokens) {
      try {
        const table_token = tokenFor(code);
        const answer = await transport.family({ type: "ask_voucher", family: id, token, code, table_token });
        return (answer as Admission).voucher;
      } catch (error) {
        if (reasonOf(error) === "no_such_table") break;
        if (!NOT_THIS_FAMILY.includes(reasonOf(error))) fault = error;
      }
    }
  }
  if (fault) throw fault;
  return null;
}

/** Someone who took a place as a guest, and whose browser has since become a member's, is then known as that member. */
export function useRecognition(connection: Connection): void {
  const transport = useTransport();
  const isGuest = connection.room.value?.has_family && connection.me.value && !connection.you.value.family;
  const isDue = Boolean(isGuest) && connection.state.value === "up";
  useEffect(() => {
    if (!isDue) return;
    findVoucher(transport, connection.code).then(
      (voucher) => voucher && connection.me.peek() && connection.attempt({ type: "join", voucher }),
      () => undefined,
    );
  }, [isDue]);
}

interface Vouching {
  /** The door need not be shown yet. */
  isAwaited: boolean;
  isBusy: boolean;
  /** The table may be of one of this browser's families. */
  isPossible: boolean;
  refusal: string | null;
  /** Resolves to whether one now has a place. */
  comeIn(): Promise<boolean>;
}

export function useVouching({ connection, room }: RoomProps, atOnce: boolean): Vouching {
  const transport = useTransport();
  const [isStranger, setStranger] = useState(() => knownFamilies().length === 0);
  const [isBusy, setBusy] = useState(false);
  const [hasWaited, setWaited] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const isPossible = room.has_family === true && !isStranger;
  const isDue = atOnce && isPossible && !hadPlace.has(connection) && !connection.you.value.seat_moved;
  const isUp = connection.state.value === "up";

  async function enter(): Promise<string | null> {
    const voucher = await findVoucher(transport, room.code);
    if (!voucher) {
      setStranger(true);
      return null;
    }
    // They may have given a name at the door meanwhile.
    if (connection.me.peek()) return null;
    const wasHere = room.members.map(({ id }) => id);
    const refused = await connection.attempt({ type: "join", voucher });
    if (refused || fragment() !== "watch") return refused;
    dropFragment();
    if (!wasHere.includes(connection.you.peek().member ?? -1)) await connection.attempt({ type: "sit", wanted: false });
    return null;
  }

  async function comeIn(): Promise<boolean> {
    if (!isPossible) return false;
    setBusy(true);
    setRefusal(await enter().catch(reasonOf));
    setBusy(false);
    return connection.me.peek() !== undefined;
  }

  useEffect(() => {
    if (!isDue) return;
    if (isUp) comeIn();
    const timer = setTimeout(() => setWaited(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isDue, isUp]);

  return { isAwaited: isDue && !hasWaited && !refusal, isBusy, isPossible, refusal, comeIn };
}

/** At the door, for a member who was not let in at once. */
export function ComeInAsRelative({ isPossible, isBusy, refusal, comeIn }: Vouching) {
  if (!isPossible) return null;
  return (
    <div class="stack">
      {refusal && (
        <p class="problem" role="alert">
          {sayRefusal(refusal)}
        </p>
      )}
      <Button tone="main" disabled={isBusy} testId="come-in" onClick={comeIn}>
        {tableWords().comeIn}
      </Button>
    </div>
  );
}
