/** The camera, which is on only while something has borrowed it. */

/** So that it does not blink off and on between one step and the next. */
const LINGER_MS = 400;
const WANTED = { video: { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 720 } } };

let opening: Promise<MediaStream | null> | undefined;
let borrowers = 0;
let hasWorked = false;

async function open(): Promise<MediaStream | null> {
  try {
    const stream = await navigator.mediaDevices.getUserMedia(WANTED);
    hasWorked = true;
    return stream;
  } catch {
    return null;
  }
}

function turnOffIfUnused(): void {
  if (--borrowers > 0) return;
  opening?.then((stream) => {
    for (const track of stream?.getTracks() ?? []) track.stop();
  });
  opening = undefined;
}

/** The stream is null if the camera is refused, busy or missing. */
export function borrowCamera(): { stream: Promise<MediaStream | null>; giveBack(): void } {
  borrowers++;
  // A phone takes the camera from a page that goes into the background.
  opening = opening?.then((stream) => (stream && !stream.active ? open() : stream)) ?? open();
  return { stream: opening, giveBack: () => void setTimeout(turnOffIfUnused, LINGER_MS) };
}

/** Some browsers give out the phone's real address only while the camera is on. */
export async function withCamera<T>(wanted: boolean, work: () => Promise<T>): Promise<T> {
  if (!wanted) return work();
  const { stream, giveBack } = borrowCamera();
  return stream.then(work).finally(giveBack);
}

/** Whether the page may use the camera, or null if the browser would ask. */
export async function mayUseCamera(): Promise<boolean | null> {
  if (!navigator.mediaDevices?.getUserMedia) return false;
  if (hasWorked) return true;
  const permission = await navigator.permissions?.query({ name: "camera" }).catch(() => undefined);
  return !permission || permission.state === "prompt" ? null : permission.state === "granted";
}
