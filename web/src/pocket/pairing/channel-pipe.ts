/** A pipe over a WebRTC data channel. A text travels in pieces, each after a sign that says whether more follow. */
import type { Pipe, PipeEvents } from "../links/pipe";
import { holdPage } from "./holding";

const MORE = "+";
const LAST = ".";
/** In UTF-8 that is under 16 KiB, which every browser takes. */
const PIECE_LENGTH = 5000;
/** A browser closes a channel whose buffer overflows, so the rest waits here. */
const BUFFER_BYTES = 256 * 1024;
/** The other end asks and asks, and never reads. */
const MOST_WAITING = 64 * 1024 * 1024;

const beginsAPair = (unit: number): boolean => unit >= 0xd800 && unit < 0xdc00;

function* piecesOf(text: string): Generator<string> {
  let start = 0;
  do {
    let end = start + PIECE_LENGTH;
    if (beginsAPair(text.charCodeAt(end - 1))) end--;
    yield (end < text.length ? MORE : LAST) + text.slice(start, end);
    start = end;
  } while (start < text.length);
}

/** The channel is open. The pipe closes, and the connection with it, if a text of more than `longest` arrives. */
export function pipeOver(connection: RTCPeerConnection, channel: RTCDataChannel, longest: number): Pipe {
  const waiting: string[] = [];
  let waitingLength = 0;
  const early: string[] = [];
  let arriving = "";
  let events: PipeEvents | undefined;
  let isOpen = true;
  const letGoOfPage = holdPage();

  function close(): void {
    if (!isOpen) return;
    isOpen = false;
    waiting.length = waitingLength = 0;
    removeEventListener("pagehide", close);
    letGoOfPage();
    connection.close();
    events?.closed();
  }

  function flush(): void {
    try {
      while (waiting.length > 0 && channel.bufferedAmount < BUFFER_BYTES) {
        const piece = waiting.shift() as string;
        waitingLength -= piece.length;
        channel.send(piece);
      }
    } catch {
      // The channel is closing. Whoever is sending does not expect to hear of it from inside `send`.
      queueMicrotask(close);
    }
  }

  function send(text: string): void {
    if (!isOpen) return;
    for (const piece of piecesOf(text)) {
      waiting.push(piece);
      waitingLength += piece.length;
    }
    if (waitingLength > MOST_WAITING) queueMicrotask(close);
    else flush();
  }

  function receive({ data }: MessageEvent<unknown>): void {
    if (!isOpen) return;
    const isPiece = typeof data === "string" && (data[0] === MORE || data[0] === LAST);
    if (!isPiece || arriving.length + data.length - 1 > longest) return void close();
    arriving += data.slice(1);
    if (data[0] === MORE) return;
    const text = arriving;
    arriving = "";
    if (events) events.received(text);
    else early.push(text);
  }

  // `disconnected` often mends by itself. Older browsers have only one of the two states.
  function closeIfFailed(): void {
    const states = [connection.connectionState, connection.iceConnectionState];
    if (states.includes("failed") || states.includes("closed")) close();
  }

  channel.bufferedAmountLowThreshold = BUFFER_BYTES / 2;
  channel.onbufferedamountlow = flush;
  channel.onmessage = receive;
  channel.onclose = close;
  connection.onconnectionstatechange = connection.oniceconnectionstatechange = closeIfFailed;
  addEventListener("pagehide", close);

  return {
    listen(listener) {
      const hasClosed = !isOpen;
      events = listener;
      for (const text of early.splice(0)) if (isOpen || hasClosed) listener.received(text);
      if (hasClosed) queueMicrotask(listener.closed);
    },
    send,
    close,
    unsent: () => (isOpen ? waitingLength + channel.bufferedAmount : 0),
  };
}
