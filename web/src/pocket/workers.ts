/** This tab's workers. Python runs only in them, so that thinking never holds up the page. */
import { recall } from "../browser/storage";
import { Refusal } from "../connection/refusal";
import type { PipeEvents } from "./links/pipe";
import { reach } from "./links/piping";
import type { Call, Service } from "./links/service";
import { checkRuntime, needRuntime, storeTrouble } from "./readiness";
import type { News } from "./worker/main";

/** Each Python takes much of a cheap phone's memory. */
const SPARE_IDLE_MS = 120_000;

interface Started {
  service: Service;
  stop(): void;
}

async function startWorker(onStop: () => void): Promise<Started> {
  await needRuntime();
  const worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
  let events: PipeEvents;
  const stop = () => {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    storeTrouble.value = null; // Its successor finds out anew.
    events.closed();
  };
  const pipe = {
    listen(heard: PipeEvents) {
      events = heard;
    },
    send: (text: string) => worker.postMessage(text),
    close: stop,
  };
  const service = reach(pipe, onStop);
  worker.postMessage({ pace: recall("pace", 1) });
  return new Promise((resolve, reject) => {
    async function fail(reason: string) {
      stop();
      await checkRuntime().catch(() => undefined); // A damaged piece has been thrown away.
      reject(new Refusal(reason.startsWith("storage_") ? reason : "cannot_start"));
    }
    worker.onerror = () => fail("");
    worker.onmessage = ({ data }: MessageEvent<string | News>) => {
      if (typeof data === "string") events.received(data);
      else if ("started" in data) resolve({ service, stop });
      else if ("failed" in data) fail(data.failed);
      else storeTrouble.value = data.storeTrouble;
    };
  });
}

/** A function that gives a worker, which it starts if there is none. */
function keepOne(): () => Promise<Started> {
  let started: Promise<Started> | undefined;
  return () => {
    if (started) return started;
    const forget = () => {
      if (started === mine) started = undefined;
    };
    const mine = startWorker(forget);
    started = mine;
    mine.catch(forget);
    return mine;
  };
}

const [first, spare] = [keepOne(), keepOne()];
let spareTimer = 0;
let errands = 0;

export const tableWorker = async (): Promise<Service> => (await first()).service;

/** A review takes seconds. While others are at a table, a second worker does such work, so that their game goes on. */
export async function askSpareWorker(call: Call, guest: string): Promise<string> {
  clearTimeout(spareTimer);
  const { service, stop } = await spare();
  clearTimeout(spareTimer);
  errands++;
  return service.call(call, guest).finally(() => {
    if (--errands === 0) spareTimer = setTimeout(stop, SPARE_IDLE_MS);
  });
}
