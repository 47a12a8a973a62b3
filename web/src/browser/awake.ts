/** Keeps the screen on: with a wake lock where the browser grants one, and otherwise with a video that nobody sees. */
import { blankVideo } from "./blank-video";

/** A way to keep the screen on. Either call may be repeated. */
export interface Hold {
  take(): void;
  release(): void;
}

/** Falls back on `other` if the browser refuses, as some do while they save power. */
function wakeLock(other: Hold): Hold {
  let request: Promise<WakeLockSentinel> | undefined;
  return {
    take() {
      if (request) return;
      const asked = navigator.wakeLock.request("screen");
      request = asked;
      asked.then(
        (lock) => {
          other.release();
          lock.onrelease = () => {
            if (request === asked) request = undefined;
          };
        },
        () => {
          if (request !== asked) return;
          request = undefined;
          other.take();
        },
      );
    },
    release() {
      request?.then((lock) => lock.release()).catch(() => undefined);
      request = undefined;
      other.release();
    },
  };
}

// An iPhone that is saving power starts a video only from one of these.
const SIGNS_OF_LIFE = ["touchend", "click", "keydown", "visibilitychange"];

/**
 * Keeps the screen on until the returned function is called. It lets go while the tab is hidden, and after `idleMs`
 * without a touch, so that a forgotten tab does not drain the battery.
 */
export function keepAwake(idleMs: number): () => void {
  // Plain HTTP has no wake lock.
  const hold = navigator.wakeLock ? wakeLock(blankVideo()) : blankVideo();
  let idleTimer = 0;

  function renew(): void {
    clearTimeout(idleTimer);
    idleTimer = setTimeout(hold.release, idleMs);
    if (document.hidden) hold.release();
    else hold.take();
  }

  renew();
  for (const sign of SIGNS_OF_LIFE) addEventListener(sign, renew, true);
  return () => {
    for (const sign of SIGNS_OF_LIFE) removeEventListener(sign, renew, true);
    clearTimeout(idleTimer);
    hold.release();
  };
}
