/**
 * Keeps one version of the site, whole, for use with no network.
 *
 * A new version is installed beside the old one: every file, each checked, and its runtime too if the phone has one.
 * It takes over only when no page of the old version can be running a game.
 */
import files from "virtual:site-files";
import { PrecacheController } from "workbox-precaching";
import { download, dropOtherVersions, hasAnyPiece, RUNTIME_BYTES, storedBytes } from "../runtime/download";
import type { Order } from "./versions";

/** The little of a service worker's scope that is used here. TypeScript cannot have it and a page's in one program. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: ScopeEvent) => void): void;
};
interface ScopeEvent {
  request: Request;
  data: Order;
  source: { postMessage(answer: string): void };
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const root = new URL(self.registration.scope);
const page = new URL("index.html", root).href;

/** Some hosts add to a page, so this one is checked not by its hash, but by the script that it names. */
async function cacheWillUpdate({ request, response }: { request: Request; response: Response }) {
  const isOurs = request.url !== page || (await response.clone().text()).includes(files.entry);
  return response.ok && isOurs ? response : null;
}

const kept = new PrecacheController({ cacheName: `dorehami${root.pathname}`, plugins: [{ cacheWillUpdate }] });
kept.addToCacheList(files.all);

/** Whether the player has asked for a runtime, and this version's is not all here. */
const lacksRuntime = async (): Promise<boolean> =>
  (await hasAnyPiece(root).catch(() => false)) && (await storedBytes(root)) < RUNTIME_BYTES;

async function keepRuntime(): Promise<void> {
  if (await lacksRuntime()) await download(root, () => undefined);
}

/** The frame with which a page nudges a takeover holds a picture, and is no page. */
async function hasOnePage(): Promise<boolean> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return pages.filter(({ url }) => url.startsWith(root.href) && !url.endsWith(".png")).length <= 1;
}

/** It takes over at once or not at all: by the time that a download ended, a game might have begun. */
async function obey({ data: order, source }: ScopeEvent): Promise<void> {
  const mayTakeOver = order === "take over" || (order === "take over if you are ready" && !(await lacksRuntime()));
  if (mayTakeOver && (await hasOnePage())) return self.skipWaiting();
  source.postMessage("not now");
  await keepRuntime();
}

self.addEventListener("install", (event) => event.waitUntil(kept.install(event as never).then(keepRuntime)));

self.addEventListener("activate", (event) => {
  const tidied = dropOtherVersions(root).catch(() => undefined);
  event.waitUntil(Promise.all([kept.activate(event as never), tidied, self.clients.claim()]));
});

self.addEventListener("message", (event) => event.waitUntil(obey(event)));

self.addEventListener("fetch", (event) => {
  const [asked = ""] = event.request.url.split(/[?#]/);
  const url = asked === root.href ? page : asked;
  if (event.request.method !== "GET" || !kept.getCacheKeyForURL(url)) return;
  event.respondWith(kept.matchPrecache(url).then((response) => response ?? fetch(event.request)));
});
