/** The address, and the Back button, which on a phone must close a sheet before it leaves a page. */
import { signal } from "@preact/signals";
import { isPocket, root } from "./site";

/** A static host has one page, so there an address such as /t/123456 follows a #. A server's may be under any path. */
export const hrefOf = (to: string): string => (isPocket ? `#${to}` : root.pathname + to.slice(1));

function here(): string[] {
  const address = isPocket ? location.hash.slice(1) : location.pathname.slice(root.pathname.length - 1) + location.hash;
  return address.replace("%23", "#").split("#");
}

const readPath = (): string => here()[0] || "/";

export const path = signal(readPath());

/** What follows the path and a #. No server sees it. */
export const fragment = (): string => here()[1] ?? "";

export const dropFragment = (): void => history.replaceState(history.state, "", hrefOf(readPath()));

/** What Back closes, the topmost last. */
const closers: (() => void)[] = [];
let onSpareEntry = false;

/** An entry of history for Back to use up. It is kept for the next sheet, as taking it away could race with a link. */
function addSpareEntry(): void {
  if (!onSpareEntry) history.pushState(history.state, "");
  onSpareEntry = true;
}

/** Until the function that it returns is called. */
export function closeOnBack(close: () => void): () => void {
  addSpareEntry();
  closers.push(close);
  return () => closers.splice(closers.indexOf(close), 1);
}

addEventListener("popstate", () => {
  const usedSpare = onSpareEntry && path.peek() === readPath() && !fragment();
  onSpareEntry = false;
  path.value = readPath();
  if (!usedSpare) return;
  if (closers.length > 1) addSpareEntry();
  (closers[closers.length - 1] ?? (() => history.back()))();
});

interface Going {
  /** Back does not return to the present page. */
  replace?: boolean;
  /** The code of the table at which one stays seated while on the new page. It outlasts a reload. */
  seatedAt?: string;
  /** The address of the family's page that the new page leads back to. It outlasts a reload. */
  family?: string;
}

export const seatedAt = (): string | undefined => history.state?.seatedAt;

export function go(to: string, { replace, ...kept }: Going = {}): void {
  history[onSpareEntry || replace ? "replaceState" : "pushState"](kept, "", hrefOf(to));
  onSpareEntry = false;
  path.value = readPath();
  scrollTo(0, 0);
}

/** The attributes of a link to another of the client's pages, which opens with no new request. */
export function linkTo(to: string, going?: Going) {
  function onClick(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to, going);
  }
  return { href: hrefOf(to), onClick };
}
