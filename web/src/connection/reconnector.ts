/**
 * Keeps a channel to one table open, over any transport.
 *
 * A phone's channel can die with no event at all, so after a silence the page says that it is cut off, and opens a new
 * one. But the old one may only be slow. It is kept until the new one is open, and whichever answers first is used.
 */

import type { AnyRequest, Message } from "./protocol";
import { reasonOf } from "./refusal";
import { RoundTrip } from "./round-trip";
import { Timing } from "./timing";
import type { Channel, Transport } from "./transport";

/** `blocked`: the table can be looked up, and yet no channel has ever got through. */
export type ConnectionState = "opening" | "up" | "down" | "blocked";

export interface Listener {
  /** What to send first on each new channel. */
  greeting(): AnyRequest[];
  hear(frame: Message[]): void;
  stateChanged(state: ConnectionState): void;
}

const PING_AFTER_MS = 4000;
/** The server drops a link that says nothing, however much it hears. */
const SPEAK_EVERY_MS = 10_000;
/** On waking, a quick link has this long to show that it is alive. */
const WAKING_MS = 2000;
/** A new channel gets this many times the patience for one answer, and one more after each failure. */
const FIRST_PATIENCES = 2.5;
/** Its first frame holds a whole view, which may be long. */
const MOST_PATIENCES = { toOpen: 7, forFirstFrame: 20 };
const BACKOFF_MS = [250, 1000, 2000, 3000, 5000];
const FAILURES_TO_SUSPECT_A_PROXY = 3;
const WAKING_EVENTS = ["online", "offline", "pageshow", "focus", "visibilitychange"];

function hangUp(channel: Channel | null): null {
  channel?.close();
  return null;
}

// Times are by the wall clock, since timers stand still while a phone sleeps.
export class Reconnector {
  /** The one that has said hello. */
  private channel: Channel | null = null;
  /** The one that is being opened to take its place. */
  private next: Channel | null = null;
  private readonly roundTrip = new RoundTrip();
  private timers: number[] = [];
  private failures = 0;
  private failuresWhileServerAnswered = 0;
  private everHeard = false;
  /** Of `channel`: `overdue` has answered before, but not lately. */
  private health: "new" | "alive" | "overdue" = "new";
  /** When a channel was last opened or heard from. */
  private lastSign = 0;
  private lastSent = 0;
  /** When each ping that has had no pong was sent. */
  private pings: number[] = [];
  private timing = new Timing();
  private stopped = true;

  constructor(
    private readonly transport: Transport,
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
    this.clearTimers();
    this.health = "new";
    this.channel = hangUp(this.channel);
    this.next = hangUp(this.next);
  }

  send(request: AnyRequest): void {
    if (!this.channel) return;
    this.lastSent = Date.now();
    if (request.type === "ping") this.pings.push(this.lastSent);
    const isTimed = request.type === "move" || request.type === "false_start";
    this.channel.send(isTimed ? { ...request, ...this.timing.fields(this.lastSent) } : request);
  }

  // The browser's word that it is offline proves nothing: a hotspot with no internet may still reach the server.
  private readonly wake = (): void => {
    if (document.hidden) return;
    const silence = Date.now() - this.lastSign;
    const left = PING_AFTER_MS + this.roundTrip.patience() - silence;
    const patience = this.roundTrip.patience(WAKING_MS);
    if (this.health === "alive" && left > 0) this.expectNews(0, Math.min(patience, left));
    else if (this.health === "alive") this.suspect();
    else if (!(this.next ?? this.channel) || silence > 2 * patience) this.open();
    // A ping from before a sleep measures the sleep, not the link.
    if (left <= 0) this.pings.fill(Number.NaN);
  };

  private open(): void {
    this.clearTimers();
    hangUp(this.next);
    // A channel that has been given up may still speak, and is not heard.
    const next: Channel = this.transport.connect(this.code, {
      opened: () => next === this.next && this.greet(next),
      received: (frame) => next === this.channel && this.hear(frame),
      closed: () => this.lose(next),
    });
    this.next = next;
    this.lastSign = Date.now();
    this.after(this.openingMs(MOST_PATIENCES.toOpen), () => this.retry());
  }

  private greet(channel: Channel): void {
    hangUp(this.channel);
    this.roundTrip.measured((Date.now() - this.lastSign) / 2); // Opening takes about two round trips.
    this.channel = channel;
    this.next = null;
    this.timing = new Timing();
    this.health = "new";
    this.pings = [];
    this.lastSign = Date.now();
    for (const request of this.listener.greeting()) this.send(request);
    this.clearTimers();
    const wait = this.openingMs(MOST_PATIENCES.forFirstFrame);
    for (let ms = SPEAK_EVERY_MS; ms < wait; ms += SPEAK_EVERY_MS) this.after(ms, () => this.send({ type: "ping" }));
    this.after(wait, () => this.retry());
  }

  private lose(channel: Channel): void {
    if (channel === this.next) this.retry();
    else if (channel === this.channel) {
      this.channel = hangUp(this.channel);
      this.health = "new";
      if (!this.next) this.retry();
    }
  }

  private hear(frame: Message[]): void {
    const now = Date.now();
    if (this.health === "new" && !this.next) this.roundTrip.measured(now - this.lastSign);
    if (this.health === "overdue") this.listener.stateChanged("up");
    this.next = hangUp(this.next);
    this.failures = 0;
    this.everHeard = true;
    this.health = "alive";
    this.lastSign = now;
    for (const message of frame) {
      // A probe measures the link, so its echo must not wait for the screen.
      if (message.type === "probe") this.send({ type: "echo", number: message.number });
      this.timing.heard(message, now);
      const asked = message.type === "pong" && this.pings.shift();
      if (asked) this.roundTrip.measured(now - asked);
    }
    this.expectNews(Math.min(PING_AFTER_MS, this.lastSent + SPEAK_EVERY_MS - now), this.roundTrip.patience());
    this.listener.hear(frame);
  }

  private expectNews(pingAfter: number, patience: number): void {
    this.clearTimers();
    this.after(pingAfter, () => {
      this.send({ type: "ping" });
      // Counted from the ping, which a background tab may send late.
      this.after(patience, () => this.suspect());
    });
  }

  private suspect(): void {
    this.health = "overdue";
    this.listener.stateChanged("down");
    this.open();
  }

  private retry(): void {
    this.clearTimers();
    this.next = hangUp(this.next);
    const wait = BACKOFF_MS[Math.min(this.failures++, BACKOFF_MS.length - 1)] as number;
    // The jitter keeps a restarted server from meeting every phone at once.
    this.after(wait * (0.5 + Math.random() / 2), () => this.open());
    if (this.everHeard) this.listener.stateChanged("down");
    else this.diagnose();
  }

  private async diagnose(): Promise<void> {
    const asked = Date.now();
    const reason = await this.transport.lookUp(this.code).then(() => null, reasonOf);
    if (this.stopped || this.everHeard) return;
    if (reason === "no_such_table") return this.listener.hear([{ type: "bye", reason, message: "" }]);
    if (!reason) this.roundTrip.measured(Date.now() - asked);
    this.failuresWhileServerAnswered = reason ? 0 : this.failuresWhileServerAnswered + 1;
    this.listener.stateChanged(this.failuresWhileServerAnswered >= FAILURES_TO_SUSPECT_A_PROXY ? "blocked" : "down");
  }

  private openingMs(mostPatiences: number): number {
    return this.roundTrip.patience() * Math.min(mostPatiences, FIRST_PATIENCES + this.failures);
  }

  private after(ms: number, action: () => void): void {
    this.timers.push(setTimeout(action, ms));
  }

  private clearTimers(): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
  }
}
