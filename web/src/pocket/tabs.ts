/**
 * Two tabs of one browser at one table: the one that runs it serves the other.
 *
 * This only spares the table from changing hands. It is the store's lease that keeps two tabs from both running it, so
 * a tab that does not answer in time, as a phone's background tab will not, can safely be passed over.
 */
import { root } from "../browser/site";
import { newSecret } from "../browser/tables";
import type { Pipe, PipeEvents } from "./links/pipe";
import { offer, reach } from "./links/piping";
import type { Service } from "./links/service";

const NAME = `dorehami-tabs${root.pathname}`;
/** How long to wait for a tab that is known to run the table; and where there are no Web Locks to tell, for any. */
const PATIENCE_MS = { known: 3000, unknown: 500 };

/** One tab asks who runs a table, and the first that does names a channel of its own for the two of them. */
type Note = { asks: string; id: string } | { answers: string; channel: string };

const everyone = new BroadcastChannel(NAME);
const waiting = new Map<string, (channel: string) => void>();

function pipeOver(name: string): Pipe {
  const channel = new BroadcastChannel(`${NAME}${name}`);
  let events: PipeEvents | undefined;
  let isOpen = true;

  function end(): void {
    if (!isOpen) return;
    isOpen = false;
    removeEventListener("pagehide", close);
    channel.close();
    events?.closed();
  }

  function close(): void {
    if (isOpen) channel.postMessage(null);
    end();
  }

  addEventListener("pagehide", close);
  return {
    listen(listener) {
      events = listener;
      channel.onmessage = ({ data }) => (data === null ? end() : listener.received(data));
    },
    send: (text) => isOpen && channel.postMessage(text),
    close,
  };
}

/** From now on, other tabs reach this service for the tables that it `runs`. */
export function serveOtherTabs(service: Service, runs: (code: string) => boolean): void {
  everyone.onmessage = ({ data: note }: MessageEvent<Note>) => {
    if ("answers" in note) return waiting.get(note.answers)?.(note.channel);
    if (!runs(note.asks)) return;
    const channel = newSecret(9);
    offer(service, pipeOver(channel));
    everyone.postMessage({ answers: note.id, channel } satisfies Note);
  };
}

/** Shows other tabs that this one runs a table, until the returned function is called. */
export function showRunning(code: string): () => void {
  let stop = () => {};
  const stopped = new Promise<void>((resolve) => {
    stop = resolve;
  });
  navigator.locks?.request(NAME + code, { mode: "shared" }, () => stopped).catch(() => undefined);
  return stop;
}

async function patienceFor(code: string): Promise<number> {
  const locks = await navigator.locks?.query().catch(() => undefined);
  if (!locks?.held) return PATIENCE_MS.unknown;
  return locks.held.some(({ name }) => name === NAME + code) ? PATIENCE_MS.known : 0;
}

/** The tab that runs this table, if one says so in time. Close its pipe when it has served. */
export async function findTab(code: string): Promise<{ service: Service; pipe: Pipe } | null> {
  const patience = await patienceFor(code);
  if (patience === 0) return null;
  const id = newSecret(9);
  return new Promise((resolve) => {
    waiting.set(id, (channel) => {
      waiting.delete(id);
      const pipe = pipeOver(channel);
      resolve({ service: reach(pipe), pipe });
    });
    setTimeout(() => waiting.delete(id) && resolve(null), patience);
    everyone.postMessage({ asks: code, id } satisfies Note);
  });
}
