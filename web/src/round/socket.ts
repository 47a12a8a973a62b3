/** One table's WebSocket, kept alive. A phone's socket can die with no event at all, so silence counts as death. */
import { reasonOf } from "../browser/http";
import { lookUp } from "../browser/tables";
import type { AnyRequest, Message } from "./protocol";

/** `blocked`: the server answers HTTP, and yet no socket has ever got through. */
export type LinkState = "opening" | "up" | "down" | "blocked";

export interface Listener {
  /** What to send first on each new socket. */
  greeting(): AnyRequest[];
  hear(frame: Message[]): void;
  linkIs(state: LinkState): void;
}

const PING_AFTER_MS = 4000;
const DEAD_AFTER_MS = 7500;
/** On waking, a socket has this long to show that it is alive. */
const WAKING_MS = 2000;
/** A new socket has longer, and more each time: it needs several round trips and a whole view. */
const OPENING_MS = 8000;
const BACKOFF_MS = [250, 1000, 2000, 3000, 5000];
const FAILURES_TO_SUSPECT_A_PROXY = 3;
const WAKING_EVENTS = ["online", "offline", "pageshow", "focus", "visibilitychange"];

export class Socket {
  private socket: WebSocket | null = null;
  private timers: number[] = [];
  private failures = 0;
  private failuresWhileServerAnswered = 0;
  private everHeard = false;
  /** Something has come over this very socket. */
  private alive = false;
  /** When it was opened or last heard from. */
  private lastSign = 0;
  private stopped = true;

  constructor(
    private readonly code: string,
    private readonly listener: Listener,
  ) {}

  start(): void {
    this.stopped = false;
    for (const name of WAKING_EVENTS) addEventListener(name, this.wake);
    this.open();
  }

  stop(): void {
    this.stopped = true;
    for (const name of WAKING_EVENTS) removeEventListener(name, this.wake);
    this.close();
  }

  send(request: AnyRequest): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(request));
  }

  // The browser's word that it is offline proves nothing: a hotspot with no internet may still reach the server.
  private readonly wake = (): void => {
    if (document.hidden) return;
    // The wall clock, since timers stand still while a phone sleeps.
    const silence = Date.now() - this.lastSign;
    if (this.alive && silence < DEAD_AFTER_MS) this.expectNews(0, Math.min(WAKING_MS, DEAD_AFTER_MS - silence));
    else if (this.alive) this.lose();
    else if (!this.socket || silence > WAKING_MS) this.open();
  };

  private open(): void {
    this.close();
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}/api/tables/${this.code}/socket`);
    this.socket = socket;
    this.lastSign = Date.now();
    socket.onopen = () => {
      for (const request of this.listener.greeting()) this.send(request);
    };
    socket.onmessage = ({ data }) => {
      this.failures = 0;
      this.everHeard = this.alive = true;
      this.lastSign = Date.now();
      this.expectNews(PING_AFTER_MS, DEAD_AFTER_MS);
      this.listener.hear(JSON.parse(data));
    };
    socket.onclose = () => this.lose();
    this.timers.push(setTimeout(() => this.lose(), OPENING_MS * Math.min(3, 1 + this.failures / 2)));
  }

  private expectNews(pingAfter: number, deadAfter: number): void {
    this.clearTimers();
    const lose = () => this.lose();
    const ping = () => {
      this.send({ type: "ping" });
      // Counted from the ping, which a background tab may send late.
      this.timers.push(setTimeout(lose, deadAfter - pingAfter));
    };
    this.timers.push(setTimeout(ping, pingAfter));
  }

  private lose(): void {
    this.close();
    const wait = BACKOFF_MS[Math.min(this.failures++, BACKOFF_MS.length - 1)] as number;
    // The jitter keeps a restarted server from meeting every phone at once.
    this.timers.push(setTimeout(() => this.open(), wait * (0.5 + Math.random() / 2)));
    if (this.everHeard) this.listener.linkIs("down");
    else this.diagnose();
  }

  private async diagnose(): Promise<void> {
    const reason = await lookUp(this.code).then(() => null, reasonOf);
    if (this.stopped || this.everHeard) return;
    if (reason === "no_such_table") return this.listener.hear([{ type: "bye", reason, message: "" }]);
    this.failuresWhileServerAnswered = reason ? 0 : this.failuresWhileServerAnswered + 1;
    this.listener.linkIs(this.failuresWhileServerAnswered >= FAILURES_TO_SUSPECT_A_PROXY ? "blocked" : "down");
  }

  private close(): void {
    this.clearTimers();
    this.alive = false;
    if (!this.socket) return;
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = null;
  }

  private clearTimers(): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
  }
}
