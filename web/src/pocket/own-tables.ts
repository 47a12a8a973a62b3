/** The tables in this browser's store. Each runs in the worker of one tab: this one, unless another has it already. */
import { knownTables } from "../browser/tables";
import { type Link, type LinkEvents, linkLater, type Service } from "./links/service";
import { findTab, serveOtherTabs, showRunning } from "./tabs";
import { tidy } from "./tidy";
import { errandWorker, tableWorker } from "./workers";

/** The links that this tab's worker has, or is about to have, each with its table's code. */
const running = new Map<object, string>();
/** Tables that are about to be opened here, about which other tabs need not be asked again. */
const fresh = new Set<string>();

const runs = (code: string): boolean => [...running.values()].includes(code);

function openHere(code: string, events: LinkEvents, guest: string): Link {
  const stopShowing = showRunning(code);
  running.set(stopShowing, code);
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

export const ownTables: Service = {
  open: (code, events, guest) => linkLater(opener(code, guest), events),
  async call(call, guest) {
    if (call[0] !== "create") return (await errandWorker(running.size > 1)).call(call, guest);
    const code = await (await tableWorker()).call(call, guest);
    fresh.add(code);
    const listed = knownTables().map((table) => table.code);
    tidy(listed).catch(() => undefined);
    return code;
  },
};

export { tableWorker as startWorker };

/** Resolves once a link to the table would be answered at once. */
export async function prepare(code: string): Promise<void> {
  const tab = fresh.has(code) || runs(code) ? null : await findTab(code);
  tab?.pipe.close();
  if (tab) return;
  await tableWorker();
  fresh.add(code);
}

serveOtherTabs({ ...ownTables, open: openHere }, runs);
