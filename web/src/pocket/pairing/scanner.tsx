/** The camera's picture, and whatever QR code comes into it. */
import { useEffect, useRef, useState } from "preact/hooks";
import { borrowCamera } from "./camera";
import { loadQrReader } from "./qr-reader";
import { words } from "./words";

const PAUSE_MS = 120;
const MOST_PIXELS = 640;

/** Draws the square in the middle of the video, which is what the page shows of it. */
function drawFrame(video: HTMLVideoElement, picture: HTMLCanvasElement): boolean {
  const { videoWidth: width, videoHeight: height } = video;
  const side = Math.min(width, height);
  if (!side) return false;
  const size = Math.min(side, MOST_PIXELS);
  picture.width = picture.height = size;
  const context = picture.getContext("2d", { willReadFrequently: true });
  context?.drawImage(video, (width - side) / 2, (height - side) / 2, side, side, 0, 0, size, size);
  return true;
}

interface ScannerProps {
  /** Called once for a code, however long it stays in sight. */
  onText(text: string): void;
  onNoCamera(): void;
}

/** Until the function that it returns is called. */
function scan(video: HTMLVideoElement, listener: { current: ScannerProps }): () => void {
  const camera = borrowCamera();
  const picture = document.createElement("canvas");
  let isWanted = true;

  async function watch(): Promise<void> {
    const [stream, read] = await Promise.all([camera.stream, loadQrReader()]);
    if (!stream) throw new Error("There is no camera.");
    if (!isWanted) return;
    video.srcObject = stream;
    video.play().catch(() => undefined);
    let last = "";
    while (isWanted) {
      const text = drawFrame(video, picture) && (await read(picture).catch(() => undefined));
      if (isWanted && text && text !== last) listener.current.onText(text);
      last = text || last;
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  }

  watch().catch(() => isWanted && listener.current.onNoCamera());
  return () => {
    isWanted = false;
    camera.giveBack();
  };
}

function useIsInSight(): boolean {
  const [isInSight, setInSight] = useState(!document.hidden);
  useEffect(() => {
    const look = () => setInSight(!document.hidden);
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, []);
  return isInSight;
}

export function Scanner(props: ScannerProps) {
  const video = useRef<HTMLVideoElement>(null);
  const listener = useRef(props);
  listener.current = props;
  const isInSight = useIsInSight();
  useEffect(() => (isInSight && video.current ? scan(video.current, listener) : undefined), [isInSight]);
  return (
    <div class="pairing-square" role="img" aria-label={words().viewfinder} data-testid="viewfinder">
      <video ref={video} muted playsInline />
      <span class="pairing-frame" />
    </div>
  );
}
