/** The page's side of the service worker. A browser has none on plain HTTP, and then the site needs the network. */
import { signal } from "@preact/signals";
import { path } from "../../browser/route";
import { root } from "../../browser/site";

/** What a page can tell a version that waits. */
export type Order = "take over" | "take over if you are ready" | "fetch your runtime";

const RETRY_MS = 15_000;
const TAKING_OVER_MS = 5000;
const NUDGE_MS = 1000;

/** Whether the site's own files are all on this phone, which is enough to be a guest with no internet. */
export const siteIsKept = signal(false);
export const canKeepSite = "serviceWorker" in navigator;

let registration: ServiceWorkerRegistration | undefined;
let hasAskedToTakeOver = false;

function tellNextVersion(order: Order): void {
  hasAskedToTakeOver ||= order.startsWith("take over") && Boolean(registration?.waiting);
  registration?.waiting?.postMessage(order);
}

export const shareRuntimeWithNextVersion = (): void => tellNextVersion("fetch your runtime");

/**
 * Chromium abandons a takeover during which the page fetches anything, and takes it up again when any page of the site
 * is opened. An unseen frame will do. Reloading this page would not, since that fetches its files all over again.
 */
function nudge(): void {
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.src = new URL("icon-192.png", root).href;
  frame.onload = () => frame.remove();
  document.body.append(frame);
}

/** Resolves only if the version that waits says no. If it says yes, it takes over and the page is loaded anew. */
function askToTakeOver(order: Order): Promise<void> {
  return new Promise((resolve) => {
    const nudging = setInterval(() => (registration?.waiting ? nudge() : clearInterval(nudging)), NUDGE_MS);
    navigator.serviceWorker.onmessage = () => {
      clearInterval(nudging);
      resolve();
    };
    tellNextVersion(order);
  });
}

function settled(worker: ServiceWorker | null): Promise<void> {
  return new Promise((resolve) => {
    const look = () => ["installing", "activating"].includes(worker?.state ?? "") || resolve();
    worker?.addEventListener("statechange", look);
    look();
  });
}

/** A first install that a dropped link cuts short is tried again, and goes on from the files that it has. */
async function install(): Promise<void> {
  try {
    registration = await navigator.serviceWorker.register(new URL("service-worker.js", root).href);
    await settled(registration.installing);
  } catch {
    // There is no network, or the browser keeps nothing for this site.
  }
  siteIsKept.value = Boolean(registration?.active ?? registration?.waiting);
  if (!siteIsKept.peek()) setTimeout(install, RETRY_MS);
}

/**
 * A version that has been waiting takes over if this is the front page, and the page is then loaded anew. That takes
 * away this version's files, so nothing may ask for one until this resolves.
 */
export async function letNewVersionIn(): Promise<void> {
  if (!canKeepSite) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => hasAskedToTakeOver && location.reload());
  const found = await navigator.serviceWorker.getRegistration(root.href).catch(() => undefined);
  registration = found?.scope === root.href ? found : undefined;
  siteIsKept.value = Boolean(registration?.active);
  if (path.peek() !== "/" || !registration?.waiting) return;
  await new Promise<void>((resolve) => {
    askToTakeOver("take over if you are ready").then(resolve);
    setTimeout(resolve, TAKING_OVER_MS); // A version that never answers must not keep the page from opening.
  });
}

/** Keeps the site for use with no network, and looks for a new version. Call it after `letNewVersionIn`. */
export async function keepSite(): Promise<void> {
  if (!canKeepSite) return;
  if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
  await (registration?.active ? registration.update().catch(() => undefined) : install());
}

/** For when this version's files have gone from the host. */
export async function moveToNewestVersion(): Promise<void> {
  await registration?.update().catch(() => undefined);
  await settled(registration?.installing ?? null);
  if (registration?.waiting) await askToTakeOver("take over");
  else location.reload();
}
