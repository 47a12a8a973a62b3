/**
 * Leads a phone that has kept the pocket site there, when the server cannot be reached. It caches nothing.
 *
 * A silent link looks just like a slow server, so the request for a page is never cut short. If it takes long, a notice
 * offers the pocket site and reloads itself. That reload waits for the first request, and the browser goes on showing
 * the notice until the page comes. Only the front page gives up in the end, unless the player has asked to wait.
 *
 * It asks only whether the phone has the site, not whether the server still offers it: the phone's games are there.
 */
import { notice, WAIT } from "./notice";

/** The little of a service worker's scope that is used here. TypeScript cannot have it and a page's in one program. */
declare const self: {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: ScopeEvent) => void): void;
};
interface ScopeEvent {
  request: Request;
  addRoutes?(rules: object[]): Promise<void>;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const NOTICE_AFTER_MS = 4000;
/** Both from when the notice is shown. */
const GIVE_UP_AFTER_MS = 11_000;
const RELOAD_WITHIN_MS = 5000;
/** The client's own pages, as in server/pages.py. Downloads and whatever else is at this address are left alone. */
const SCREENS = /^$|^(t|f|g|guide|helper|rules|daily|help|about)(\/|$)/i;

const root = new URL(self.registration.scope);
const pocket = `${root.href}pocket/`;

type Answer = Response | "down" | "silent";

/** By address: the requests that a notice is about to wait for. */
const awaited = new Map<string, Promise<Answer>>();

const silence = (ms: number) => new Promise<Answer>((resolve) => setTimeout(resolve, ms, "silent"));

/**
 * A proxy answers for a server that is down with one of the 500s. The HTTP cache is left out, as it would make this
 * request wait for an earlier one that a silent link has swallowed.
 */
const ask = (request: Request): Promise<Answer> =>
  fetch(request, { cache: "no-store" }).then(
    (response) => (response.status < 500 ? response : "down"),
    () => "down",
  );

const hasPocket = (): Promise<boolean> =>
  caches.match(`${pocket}index.html`, { ignoreSearch: true, ignoreVary: true }).then(Boolean, () => false);

async function open(event: ScopeEvent, { pathname, search }: URL): Promise<Response> {
  if (!(await hasPocket())) return fetch(event.request);
  const address = pathname + search;
  const leadsToPocket = pathname === root.pathname && search !== WAIT;
  const earlier = awaited.get(address);
  awaited.delete(address);

  const asked = earlier ?? ask(event.request);
  const limit = earlier ? leadsToPocket && GIVE_UP_AFTER_MS : NOTICE_AFTER_MS;
  const answer = await (limit ? Promise.race([asked, silence(limit)]) : asked);
  if (answer instanceof Response) return answer;
  if (answer === "down" || earlier) return leadsToPocket ? Response.redirect(pocket) : notice("down", root);

  awaited.set(address, asked);
  event.waitUntil(silence(RELOAD_WITHIN_MS).then(() => awaited.get(address) === asked && awaited.delete(address)));
  return notice("silent", root);
}

self.addEventListener("install", (event) => {
  self.skipWaiting();
  // A browser that knows these rules does not even wake this worker for a page's files and calls.
  const rules = ["cors", "no-cors", "same-origin"].map((requestMode) => ({
    condition: { requestMode },
    source: "network",
  }));
  event.waitUntil(Promise.allSettled([event.addRoutes?.(rules)]));
});

self.addEventListener("fetch", (event) => {
  const { mode, method, url } = event.request;
  if (mode !== "navigate" || method !== "GET") return;
  const address = new URL(url);
  if (SCREENS.test(address.pathname.slice(root.pathname.length))) event.respondWith(open(event, address));
});
