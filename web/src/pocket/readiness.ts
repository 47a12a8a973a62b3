/** Whether this phone can host: has it the runtime, and does its storage work? The runtime is fetched only on request. */
import { signal } from "@preact/signals";
import { root } from "../browser/site";
import { Refusal, reasonOf } from "../connection/refusal";
import { shareRuntimeWithNextVersion } from "./offline/versions";
import { download, RUNTIME_BYTES, storedBytes } from "./runtime/download";
import { canRun } from "./runtime/support";

const RETRY_MS = 2000;

/** How much of the runtime is here; null until that is known. */
export const runtimeBytes = signal<number | null>(null);
export const hasRuntime = signal(false);
/** While the runtime is being fetched. `trouble` is why it has stalled. */
export const fetching = signal<{ trouble?: string; cancel(): void } | null>(null);
/** While a new table waits for Python, which takes a cheap phone some seconds to start. */
export const layingTable = signal(false);
/** Why nothing can be stored, for as long as that lasts. */
export const storeTrouble = signal<string | null>(null);

/** Rejects where storage is blocked. */
export async function checkRuntime(): Promise<boolean> {
  const bytes = await storedBytes(root).finally(() => {
    runtimeBytes.value ??= 0;
  });
  runtimeBytes.value = bytes;
  hasRuntime.value = bytes === RUNTIME_BYTES;
  return hasRuntime.peek();
}

/** Goes on through any number of dropped links, until it is done or cancelled. */
async function fetchRuntime(): Promise<void> {
  const giveUp = new AbortController();
  const cancelled = new Promise((resolve) => giveUp.signal.addEventListener("abort", resolve));
  const cancel = () => giveUp.abort();
  function progress(bytes: number): void {
    if (bytes > (runtimeBytes.peek() ?? 0) && fetching.peek()?.trouble) fetching.value = { cancel };
    runtimeBytes.value = bytes;
  }

  fetching.value = { cancel };
  // Or a phone that is short of space may clear the site's storage, games and all.
  navigator.storage?.persist?.().catch(() => undefined);
  while (!giveUp.signal.aborted) {
    const trouble = await download(root, progress, giveUp.signal).then(() => null, reasonOf);
    if (!trouble) break;
    fetching.value = { cancel, trouble };
    await Promise.race([cancelled, new Promise((resolve) => setTimeout(resolve, RETRY_MS))]);
  }
  fetching.value = null;
  if (!(await checkRuntime())) throw new Refusal("no_runtime");
  shareRuntimeWithNextVersion();
}

let wanted: Promise<void> | undefined;

/** Resolves once the runtime is stored. If it is not, the player sees it being fetched, and may say no. */
export async function needRuntime(): Promise<void> {
  if (!canRun()) throw new Refusal("too_old");
  if (hasRuntime.peek() || (!wanted && (await checkRuntime()))) return;
  wanted ??= fetchRuntime().finally(() => {
    wanted = undefined;
  });
  return wanted;
}
