/**
 * A video that nobody sees or hears, played because browsers keep the screen on during one.
 *
 * It is a live stream from a canvas, and not a looping file as in NoSleep.js. For a file, Safari wants sound, which
 * stops the music that the phone is playing. For a stream, each engine has a rule that needs no sound:
 *
 * - Chrome (`VideoWakeLock::ShouldBeActive`): it is on screen. Some versions also want it to cover a fifth of it.
 * - Firefox (`HTMLVideoElement::ShouldCreateVideoWakeLock`): any stream will do.
 * - Safari (`HTMLMediaElement::shouldDisableSleep`): it does not loop, and one of its tracks comes from a call.
 */
import type { Hold } from "./awake";

const FRAME_MS = 1000;
const UNSEEN = "position:fixed;z-index:-1;top:0;left:0;width:100%;height:100%;opacity:0;pointer-events:none";

/** The video track of a call that is never placed, so nothing is sent anywhere. It has ended, and is not drawn. */
function trackOfACall(): MediaStreamTrack {
  const call = new RTCPeerConnection();
  const { track } = call.addTransceiver("video", { direction: "recvonly" }).receiver;
  track.stop();
  call.close();
  return track;
}

function start(): { video: HTMLVideoElement; stop(): void } {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const paint = () => canvas.getContext("2d")?.fillRect(0, 0, canvas.width, canvas.height);
  paint();
  const stream = canvas.captureStream();
  if (navigator.vendor.startsWith("Apple") && window.RTCPeerConnection) stream.addTrack(trackOfACall());
  const painter = setInterval(paint, FRAME_MS);

  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  video.srcObject = stream;
  video.style.cssText = UNSEEN;
  video.setAttribute("aria-hidden", "true");
  video.tabIndex = -1;
  document.body.append(video);

  function stop(): void {
    clearInterval(painter);
    for (const track of stream.getTracks()) track.stop();
    video.pause();
    video.srcObject = null;
    video.remove();
  }
  return { video, stop };
}

export function blankVideo(): Hold {
  let started: ReturnType<typeof start> | undefined;
  return {
    take() {
      if (!window.MediaStream || !("captureStream" in HTMLCanvasElement.prototype)) return;
      started ??= start();
      // If the browser refuses, the next touch tries again.
      if (started.video.paused) started.video.play().catch(() => undefined);
    },
    release() {
      started?.stop();
      started = undefined;
    },
  };
}
