/** An entry point for tests/browser/test_transport.py. Its transport is a function that the test gives the page. */
import type { Message } from "../src/connection/protocol";
import { Refusal } from "../src/connection/refusal";
import type { ChannelEvents, Transport } from "../src/connection/transport";
import { start } from "../src/start";

declare function bridge<Answer>(call: string, ...values: unknown[]): Promise<Answer>;

/** What the table has for each channel since the last call: a frame, or null if it has closed. */
type News = [channel: number, frame: Message[] | null][];

const channels: ChannelEvents[] = [];

async function exchange(call: string, ...values: unknown[]): Promise<void> {
  for (const [id, frame] of await bridge<News>(call, ...values)) {
    if (frame) channels[id]?.received(frame);
    else channels[id]?.closed();
  }
}

const unreachable = () => Promise.reject(new Refusal("unreachable"));

const transport: Transport = {
  connect(_code, events) {
    const id = channels.push(events) - 1;
    setTimeout(events.opened);
    return { send: (request) => exchange("send", id, request), close: () => exchange("close", id) };
  },
  createTable: (table) => bridge("create", table),
  review: (gameId) => bridge("review", gameId),
  lookUp: unreachable,
  readDeck: unreachable,
  coach: unreachable,
  daily: unreachable,
  addresses: unreachable,
  qrCode: unreachable,
  recordFile: () => unreachable,
  deckFile: () => unreachable,
  deckContent: unreachable,
  family: unreachable,
  exportFamily: unreachable,
  importFamily: unreachable,
};

start(transport);
