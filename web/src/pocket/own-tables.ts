/** The tables in this browser's store. Each runs in the worker of one tab: this one, unless another has it already. */
import { knownTables } from "../browser/tables";
import { type Call, type Link, type LinkEvents, linkLater, type Service } from "./links/service";
import { checkRuntime } from "./readiness";
import * as store from "./store";
import { findTab, serveOtherTabs, showRunning } from "./tabs";
import { tidy } from "./tidy";
import { askSpareWorker, tableWorker } from "./workers";

const CATCH_UP = { ms: 3000, stepMs: 50 };

/** The links that this tab's worker has, or is about to have, each with its table's code and its guest. */
const running = new Map<object, { code: string; guest: string }>();
/** Tables that are about to be opened here, about which other tabs need not be asked again. */
const fresh = new Set<string>();

const runs = (code: string): boolean => [...running.values()].some((link) => link.code === code);
const othersArePlaying = (): boolean => running.size > 1 || [...running.values()].some((link) => link.guest);

function openHere(code: string, events: LinkEvents, guest: string): Link {
  const stopShowing = showRunning(code);
  running.set(stopShowing, { code, guest });
  function end(): boolean {
    stopShowing();
    return running.delete(stopShowing);
  }
  const opening = tableWorker().then((worker) => (heard: LinkEvents) => worker.open(code, heard, guest));
  const link = linkLater(opening, { ...events, closed: () => end() && events.closed() });
  return { send: link.send, close: () => end() && link.close() };
}

async function opener(code: string, guest: string): Promise<(events: LinkEvents) => Link> {
  const tab = fresh.delete(code) || runs(code) ? null : await findTab(code);
  if (!tab) return (events) => openHere(code, events, guest);
  return (events) => {
    const closed = () => {
      tab.pipe.close();
      events.closed();
    };
    const link = tab.service.open(code, { ...events, closed }, guest);
    return {
      send: link.send,
      close() {
        link.close();
        tab.pipe.close();
      },
    };
  };
}

const askTableWorker = async (call: Call, guest: string) => (await tableWorker()).call(call, guest);

function makeRoom(): void {
  tidy(knownTables().map((table) => table.code)).catch(() => undefined);
}

/** A family's requests go in short steps, between a table's messages. */
const isQuick = ([name]: Call): boolean => name === "create" || name === "family";
const makesTable = ([name, , content]: Call): boolean =>
  name === "create" || (name === "family" && content.includes('"type":"start_table"'));

export const ownTables: Service = {
  open: (code, events, guest) => linkLater(opener(code, guest), events),
  async call(call, guest) {
    const answer = await (isQuick(call) || !othersArePlaying() ? askTableWorker : askSpareWorker)(call, guest);
    if (call[0] === "create") fresh.add(answer);
    if (makesTable(call)) makeRoom();
    return answer;
  },
};

export { tableWorker as startWorker };

async function isRunElsewhere(code: string): Promise<boolean> {
  const tab = await findTab(code);
  tab?.pipe.close();
  return tab !== null;
}

/** Resolves once a link to the table would be answered at once. */
export async function prepare(code: string): Promise<void> {
  if (!fresh.has(code) && !runs(code) && (await isRunElsewhere(code))) return;
  await tableWorker();
  fresh.add(code);
}

/** Wakes a game over days that no tab runs, and resolves once it waits again, or after a moment. */
export async function catchUp(code: string): Promise<void> {
  if (runs(code) || (await isRunElsewhere(code)) || !(await checkRuntime())) return;
  await askTableWorker(["look", code, ""], "");
  for (let waited = 0; waited < CATCH_UP.ms && store.isBehind(await store.table(code)); waited += CATCH_UP.stepMs) {
    await new Promise((resolve) => setTimeout(resolve, CATCH_UP.stepMs));
  }
}

serveOtherTabs({ ...ownTables, open: openHere }, runs);
