/** All that one page knows of a table, as signals, and all that it can ask of it. */
import { batch, computed, signal } from "@preact/signals";
import { listGames } from "../browser/past-games";
import { forgetTable, listTable, newSecret, unlistTable } from "../browser/tables";
import type { AnyView, Types } from "../games/contract";
import { PROTOCOL_VERSION } from "../generated/constants";
import { patched } from "./patches";
import type {
  AnyRequest,
  Line,
  MakeMove,
  Message,
  Reaction,
  Room,
  StoodIn,
  Ticket,
  Update,
  Wait,
  You,
} from "./protocol";
import { type ConnectionState, type Listener, Reconnector } from "./reconnector";
import type { Transport } from "./transport";

type Move = Types["move"];

export interface Position {
  view: AnyView;
  events: readonly Types["event"][];
  legal: readonly Move[];
  prompts: Readonly<Record<string, string>>;
  owing: readonly number[];
  wait: Wait | null;
  /** The turn clock: its length as last told, and the `performance.now()` at which it runs out. */
  clock: { ms: number; ends: number } | null;
}

/** What happens in passing. What lasts is in the signals. */
export interface ConnectionEvents {
  refused(reason: string): void;
  beforeEvents(): void;
  said(line: Line): void;
  stoodIn(news: StoodIn): void;
  reacted(member: number, reaction: Reaction): void;
}

const CHAT_LINES_KEPT = 100;
const REACTION_MS = 2500;
const BUSY_SERVER_WAIT_MS = 10_000;
const TEMPORARY_REASONS = ["too_fast", "server_full", "too_many_sockets", "unavailable"];
/** Requests that mean something new each time, though they read the same. */
const REPEATABLE: readonly AnyRequest["type"][] = ["add_bot", "advice", "false_start"];

export class Connection implements Listener {
  readonly state = signal<ConnectionState>("opening");
  /** Why the server sent this page away. */
  readonly bye = signal<string | null>(null);
  private readonly confirmedRoom = signal<Room | null>(null);
  private readonly pendingChanges = signal<readonly Partial<Room>[]>([]);
  readonly room = computed(
    (): Room | null =>
      this.confirmedRoom.value && Object.assign({}, this.confirmedRoom.value, ...this.pendingChanges.value),
  );
  readonly you = signal<Omit<You, "type">>({ member: null, seats: [] });
  readonly position = signal<Position | null>(null);
  /** Moves with no answer yet. They are sent again after a drop. */
  readonly sending = signal<readonly MakeMove[]>([]);
  readonly hint = signal<{ move: Move; reason: unknown; prompt: string | undefined } | null>(null);
  readonly advice = signal<unknown>(null);
  readonly chat = signal<readonly Line[]>([]);
  readonly unread = signal(0);
  readonly reactions = signal<readonly { member: number; reaction: Reaction }[]>([]);
  readonly ticket = signal<Ticket | null>(null);
  readonly me = computed(() => this.room.value?.members.find((member) => member.id === this.you.value.member));
  readonly isHost = computed(() => this.me.value !== undefined && this.room.value?.host === this.me.value.id);

  private readonly reconnector: Reconnector;
  private readonly waiting = new Map<string, (refusal: string | null) => void>();
  private last?: { text: string; id: string; answer: Promise<string | null> };
  private retryTimer = 0;

  constructor(
    transport: Transport,
    readonly code: string,
    private readonly credentials: { token?: string; ticket?: string; key?: string; side?: number },
    private readonly events: ConnectionEvents,
  ) {
    this.reconnector = new Reconnector(transport, code, this);
  }

  start(): void {
    clearTimeout(this.retryTimer);
    this.bye.value = null;
    this.reconnector.start();
  }

  stop(): void {
    clearTimeout(this.retryTimer);
    this.reconnector.stop();
  }

  /** Resolves to the reason for which it was refused, or null. A double tap is one request, with one answer. */
  attempt(request: AnyRequest): Promise<string | null> {
    if (this.state.peek() !== "up") return Promise.resolve("unreachable");
    const text = JSON.stringify(request);
    const { last } = this;
    if (last?.text === text && this.waiting.has(last.id) && !REPEATABLE.includes(request.type)) return last.answer;
    const id = newSecret(6);
    this.reconnector.send({ ...request, id });
    this.last = { text, id, answer: new Promise((resolve) => this.waiting.set(id, resolve)) };
    return this.last.answer;
  }

  /** Resolves to whether it was done. A refusal is shown. */
  async ask(request: AnyRequest): Promise<boolean> {
    const refusal = await this.attempt(request);
    if (refusal) this.events.refused(refusal);
    return !refusal;
  }

  /** Shown at once, so that a second change on a slow link builds on the first, and taken back if it is refused. */
  async configure(change: Partial<Pick<Room, "options" | "settings">>): Promise<void> {
    const changes = () => this.pendingChanges.peek().filter((other) => other !== change);
    this.pendingChanges.value = [...changes(), change];
    await this.ask({ type: "configure", ...change });
    this.pendingChanges.value = changes();
  }

  move(move: Move): void {
    const prompt = this.position.peek()?.prompts[move.type] ?? "";
    const request: MakeMove = { type: "move", id: newSecret(9), prompt, move };
    this.sending.value = [...this.sending.peek(), request];
    this.reconnector.send(request);
  }

  greeting(): AnyRequest[] {
    const seat = this.position.peek()?.view.seat ?? null;
    const held: AnyRequest[] = seat !== null && this.you.peek().seats.length > 1 ? [{ type: "hold", seat }] : [];
    const again = this.sending.peek().map((request) => ({ ...request, again: true }));
    const side = this.room.peek()?.side ?? this.credentials.side;
    const hello: AnyRequest = { type: "hello", version: PROTOCOL_VERSION, says_ready: true, ...this.credentials, side };
    return [hello, ...held, ...again];
  }

  stateChanged(state: ConnectionState): void {
    this.state.value = state;
    for (const id of [...this.waiting.keys()]) this.answer(id, "unreachable");
  }

  hear(frame: Message[]): void {
    if (frame.some((message) => message.type === "update" && message.events)) this.events.beforeEvents();
    batch(() => {
      for (const message of frame) this.take(message);
    });
  }

  private take(message: Message): void {
    switch (message.type) {
      case "you":
        this.you.value = message;
        this.state.value = "up";
        this.credentials.ticket = undefined;
        listGames(message.past_games ?? []);
        this.keepListed();
        break;
      case "room":
        if (message.match?.number !== this.room.peek()?.match?.number) this.position.value = null;
        this.confirmedRoom.value = message;
        this.keepListed();
        break;
      case "update":
        this.update(message);
        break;
      case "done":
        this.answer(message.id, null);
        break;
      case "refused":
        this.answer(message.id, message.reason);
        break;
      case "bye":
        this.leave(message.reason);
        break;
      case "chat":
        this.chat.value = [...(message.whole ? [] : this.chat.peek()), ...message.lines].slice(-CHAT_LINES_KEPT);
        if (!message.whole) for (const line of message.lines) this.heard(line);
        break;
      case "reacted":
        this.react(message);
        break;
      case "stood_in":
        this.events.stoodIn(message);
        break;
      case "ticket":
        this.ticket.value = message;
        break;
      case "hint": {
        const move = message.move as Move;
        this.hint.value = { move, reason: message.reason, prompt: this.position.peek()?.prompts[move.type] };
        break;
      }
      case "advice":
        this.advice.value = message.advice;
    }
  }

  private update(update: Update): void {
    const old = this.position.peek();
    if (!old && !update.view) return;
    if (update.view) this.hint.value = this.advice.value = null;
    const ms = update.clock_ms;
    this.position.value = {
      view: patched(old?.view, update),
      events: (update.events ?? []) as Position["events"],
      legal: (update.legal ?? old?.legal ?? []) as Position["legal"],
      prompts: update.prompts ?? old?.prompts ?? {},
      owing: update.owing ?? old?.owing ?? [],
      wait: update.wait ?? (update.view ? null : (old?.wait ?? null)),
      clock: ms ? { ms, ends: performance.now() + ms } : ms === 0 || update.view ? null : (old?.clock ?? null),
    };
  }

  private answer(id: string, refusal: string | null): void {
    const asker = this.waiting.get(id);
    this.waiting.delete(id);
    asker?.(refusal);
    const sent = this.sending.peek().find((request) => request.id === id);
    if (sent) this.sending.value = this.sending.peek().filter((request) => request !== sent);
    if (sent && !refusal) this.hint.value = null;
    if (refusal && !asker) this.events.refused(refusal);
  }

  private keepListed(): void {
    const room = this.room.peek();
    if (!room || !this.credentials.token) return;
    const { member } = this.you.peek();
    const mine = room.members.flatMap(({ id, guest_of }) => ((guest_of ?? id) === member ? id : []));
    if (member === null) unlistTable(this.code);
    else listTable(room, room.members.filter(({ bot }) => !bot).length > 1, mine);
  }

  private leave(reason: string): void {
    this.reconnector.stop();
    this.stateChanged("down");
    this.bye.value = reason;
    if (reason === "no_such_table") forgetTable(this.code);
    if (TEMPORARY_REASONS.includes(reason)) this.retryTimer = setTimeout(() => this.start(), BUSY_SERVER_WAIT_MS);
  }

  private heard(line: Line): void {
    if (line.text && line.member === this.you.peek().member) return;
    if (line.text) this.unread.value++;
    this.events.said(line);
  }

  private react(shown: { member: number; reaction: Reaction }): void {
    this.reactions.value = [shown, ...this.reactions.peek()];
    this.events.reacted(shown.member, shown.reaction);
    setTimeout(() => {
      this.reactions.value = this.reactions.peek().filter((other) => other !== shown);
    }, REACTION_MS);
  }
}
