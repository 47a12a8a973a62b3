/**
 * A host's side: what a guest's phone may ask. It reaches one table and its family, as a stranger reaches a server.
 * Python applies the limits on its messages and calls.
 */
import { newSecret } from "../browser/tables";
import { Refusal } from "../connection/refusal";
import {
  HEAVY_REQUESTS_AT_ONCE,
  LINKS_PER_MEMBER,
  MESSAGE_BYTES,
  SIDE_TABLES,
  UNSENT_BYTES,
} from "../generated/constants";
import type { Pipe } from "./links/pipe";
import { offer } from "./links/piping";
import { type Call, type Link, linkLater, type Service } from "./links/service";
import { ownTables } from "./own-tables";
import * as store from "./store";

/** A pipe from a guest closes at a longer text than this. Quoting can double a message's length. */
export const LONGEST_FROM_A_GUEST = 2 * MESSAGE_BYTES + 1024;

/** A big screen has a link of its own to each side table. */
const MOST_LINKS = LINKS_PER_MEMBER + SIDE_TABLES;

/** A finished game's id cannot be guessed, so whoever has one may read that game. */
const mayCall = ([name, subject]: Call, code: string): boolean =>
  ["deck_file", "family_of", "family", "export_family"].includes(name)
    ? subject === code
    : ["review", "record", "read_deck"].includes(name);

const answerTo = async (call: Call, guest: string): Promise<string> =>
  call[0] === "family_of" ? ((await store.table(call[1])).family ?? "") : ownTables.call(call, guest);

function oneTable(code: string, isBehind: () => boolean): Service {
  const guest = newSecret(6);
  const links = new Set<Link>();
  let calls = 0;
  return {
    open(wanted, events) {
      if (wanted !== code || links.size >= MOST_LINKS) return linkLater(Promise.reject(), events);
      const closed = () => links.delete(link) && events.closed();
      // A reader that has fallen behind catches up by connecting again.
      function received(frame: string): void {
        if (isBehind()) {
          link.close();
          closed();
        } else events.received(frame);
      }
      const link = ownTables.open(code, { opened: events.opened, received, closed }, guest);
      links.add(link);
      return { send: link.send, close: () => links.delete(link) && link.close() };
    },
    async call(call) {
      if (!mayCall(call, code)) throw new Refusal("not_found");
      if (isBehind() || calls >= HEAVY_REQUESTS_AT_ONCE) throw new Refusal("too_fast");
      calls++;
      const answer = await answerTo(call, guest).finally(() => calls--);
      if (isBehind()) throw new Refusal("too_fast");
      return answer;
    },
  };
}

/** Takes up a pipe that pairing has made, and serves that table through it until it closes. */
export function welcomeGuest(code: string, pipe: Pipe): void {
  const isBehind = () => (pipe.unsent?.() ?? 0) > UNSENT_BYTES;
  offer(oneTable(code, isBehind), pipe);
}
