/** On a server's front page: the way to the pocket site that it offers. */
import { useEffect } from "preact/hooks";
import { root } from "../browser/site";
import { words } from "../words";

const pocket = `${root.href}pocket/`;
/** A page on plain HTTP has no service worker, and so could keep nothing. */
const isOnOffer = "serviceWorker" in navigator && document.querySelector('meta[name="pocket-site"]') !== null;
const REGISTERING_MS = 3000;

const registerFallback = () => navigator.serviceWorker.register(`${root.href}fallback-worker.js`);

async function follow(event: MouseEvent): Promise<void> {
  const registered = registerFallback().catch(() => undefined);
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  await Promise.race([registered, new Promise((resolve) => setTimeout(resolve, REGISTERING_MS))]);
  location.assign(pocket);
}

/** For a phone that has the pocket site, though it left this page before the fallback was registered. */
async function mendFallback(): Promise<void> {
  const scopes = (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope);
  if (scopes.includes(pocket) && !scopes.includes(root.href)) await registerFallback();
}

export function PocketLink() {
  useEffect(() => {
    if (isOnOffer) mendFallback().catch(() => undefined);
  }, []);
  if (!isOnOffer) return null;
  return (
    <p class="row front-links">
      <a href={pocket} data-testid="pocket-link" onClick={follow}>
        {words().front.keepGames}
      </a>
    </p>
  );
}
