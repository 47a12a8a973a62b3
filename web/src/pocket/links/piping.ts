/**
 * A service through a pipe: `offer` at the end that has it, and `reach` at the other.
 *
 * Phones with different versions of the site talk this way, so a message's shape never changes, and one of an unknown
 * kind is ignored.
 */
import { Refusal, reasonOf } from "../../connection/refusal";
import type { Pipe } from "./pipe";
import { type Call, type Link, type LinkEvents, linkLater, type Service } from "./service";

/** The asker numbers its links and calls. */
type Asking =
  | [kind: "open", id: number, code: string, guest: string]
  | [kind: "send", id: number, text: string]
  | [kind: "close", id: number]
  | [kind: "call", id: number, ...call: Call, guest: string];

type Telling =
  | [kind: "opened" | "closed", id: number]
  | [kind: "frame" | "answer", id: number, text: string]
  | [kind: "refused", id: number, reason: string, body: string];

/** A kind, a number and then only text; or null. The other end may be anybody's program. */
function read<Message>(text: string): Message | null {
  try {
    const [kind, id, ...rest] = JSON.parse(text);
    const isSound = Number.isInteger(id) && [kind, ...rest].every((part) => typeof part === "string");
    return isSound ? ([kind, id, ...rest, "", "", "", ""] as Message) : null;
  } catch {
    return null;
  }
}

export function offer(service: Service, pipe: Pipe): void {
  const links = new Map<number, Link>();
  const tell = (...message: Telling) => pipe.send(JSON.stringify(message));

  function close(id: number): void {
    links.get(id)?.close();
    links.delete(id);
  }

  function open(id: number, code: string, guest: string): void {
    close(id);
    const events: LinkEvents = {
      opened: () => tell("opened", id),
      received: (frame) => tell("frame", id, frame),
      closed: () => links.delete(id) && tell("closed", id),
    };
    links.set(id, service.open(code, events, guest));
  }

  function call(id: number, call: Call, guest: string): void {
    service.call(call, guest).then(
      (answer) => tell("answer", id, answer),
      (error) => tell("refused", id, reasonOf(error), JSON.stringify(error instanceof Refusal ? error.body : {})),
    );
  }

  pipe.listen({
    received(text) {
      const message = read<Asking>(text);
      if (!message) pipe.close();
      else if (message[0] === "open") open(message[1], message[2], message[3]);
      else if (message[0] === "send") links.get(message[1])?.send(message[2]);
      else if (message[0] === "close") close(message[1]);
      else if (message[0] === "call") call(message[1], message.slice(2, 5) as Call, message[5]);
    },
    closed() {
      for (const id of [...links.keys()]) close(id);
    },
  });
}

export function reach(pipe: Pipe, onClose?: () => void): Service {
  const links = new Map<number, LinkEvents>();
  const calls = new Map<number, { resolve(answer: string): void; reject(refusal: Refusal): void }>();
  const ask = (...message: Asking) => pipe.send(JSON.stringify(message));
  let lastId = 0;
  let isOpen = true;

  function take<T>(from: Map<number, T>, id: number): T | undefined {
    const found = from.get(id);
    from.delete(id);
    return found;
  }

  pipe.listen({
    received(text) {
      const message = read<Telling>(text);
      if (!message) pipe.close();
      else if (message[0] === "opened") links.get(message[1])?.opened();
      else if (message[0] === "frame") links.get(message[1])?.received(message[2]);
      else if (message[0] === "closed") take(links, message[1])?.closed();
      else if (message[0] === "answer") take(calls, message[1])?.resolve(message[2]);
      else if (message[0] === "refused")
        take(calls, message[1])?.reject(new Refusal(message[2], JSON.parse(message[3])));
    },
    closed() {
      isOpen = false;
      onClose?.();
      for (const id of [...links.keys()]) take(links, id)?.closed();
      for (const id of [...calls.keys()]) take(calls, id)?.reject(new Refusal("unreachable"));
    },
  });

  return {
    open(code, events, guest) {
      if (!isOpen) return linkLater(Promise.reject(), events);
      const id = ++lastId;
      links.set(id, events);
      ask("open", id, code, guest);
      return {
        send: (text) => links.has(id) && ask("send", id, text),
        close: () => links.delete(id) && ask("close", id),
      };
    },
    call(call, guest) {
      if (!isOpen) return Promise.reject(new Refusal("unreachable"));
      return new Promise((resolve, reject) => {
        calls.set(++lastId, { resolve, reject });
        ask("call", lastId, ...call, guest);
      });
    },
  };
}
