import bubble from "icon:chat-circle-dots-fill";
import plane from "icon:paper-plane-right-fill";
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { newSecret } from "../../browser/tables";
import type { Connection } from "../../connection/connection";
import { nameOf } from "../../connection/names";
import type { Line, Reaction } from "../../connection/protocol";
import { CHAT_LENGTH } from "../../generated/constants";
import { Icon, Picture } from "../../pieces/picture";
import { Portrait } from "../../pieces/portrait";
import { REACTIONS } from "../../pieces/reactions";
import { Sheet } from "../../pieces/sheet";
import { Tool } from "../../pieces/tool";
import { words } from "../../words";
import { number } from "../../words/grammar";
import { SitButton } from "./door";
import type { RoomProps } from "./parts";
import "./chat.css";

export const isChatOpen = signal(false);
/** It outlives the sheet, which a new deal closes. */
const draft = signal("");
/** The line that was last sent with no answer. Sent again, it keeps its key, so the table adds it only once. */
let unanswered: { text: string; key: string } | null = null;

function close(): void {
  isChatOpen.value = false;
}

function ChatLine({ line, own }: { line: Line; own: boolean }) {
  if (line.notice) return <li class="faint chat-notice">{words().chat.notices[line.notice](nameOf(line))}</li>;
  return (
    <li class={own ? "chat-line own" : "chat-line"}>
      <Portrait index={line.portrait} />
      <div>
        <b>{nameOf(line)}</b>
        <p dir="auto">{line.text}</p>
      </div>
    </li>
  );
}

function Composer({ connection }: { connection: Connection }) {
  const say = words().chat;
  const [busy, setBusy] = useState(false);

  async function send(event: Event) {
    event.preventDefault();
    const text = draft.value;
    if (busy || !text.trim()) return;
    setBusy(true);
    if (unanswered?.text !== text) unanswered = { text, key: newSecret(9) };
    // Whatever has been typed meanwhile stays, and so does a line that did not get through.
    if (await connection.ask({ type: "say", ...unanswered })) {
      unanswered = null;
      if (draft.value.startsWith(text)) draft.value = draft.value.slice(text.length);
    }
    setBusy(false);
  }

  function react(reaction: Reaction) {
    connection.ask({ type: "react", reaction });
    close();
  }

  function type(text: string) {
    draft.value = text;
  }

  return (
    <>
      <div class="chat-reactions">
        {(Object.keys(REACTIONS) as Reaction[]).map((reaction) => (
          <button
            key={reaction}
            type="button"
            class="icon-button"
            title={say.reactions[reaction]}
            data-testid={`react-${reaction}`}
            onClick={() => react(reaction)}
          >
            <Picture of={REACTIONS[reaction]} label={say.reactions[reaction]} />
          </button>
        ))}
      </div>
      <form class="chat-form" onSubmit={send}>
        <input
          class="text-field"
          data-testid="say"
          dir={draft.value ? "auto" : undefined}
          autocomplete="off"
          maxLength={CHAT_LENGTH}
          aria-label={say.write}
          placeholder={say.write}
          value={draft.value}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <button type="submit" class="button main" aria-label={say.send}>
          <Icon of={plane} directed />
        </button>
      </form>
    </>
  );
}

function ChatSheet({ connection, room }: RoomProps) {
  const say = words().chat;
  const lines = connection.chat.value;
  const end = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    connection.unread.value = 0;
    end.current?.scrollIntoView({ block: "end" });
  }, [lines]);
  const invitation = (
    <div class="row">
      <p>{say.joinFirst}</p>
      <SitButton connection={connection} room={room} />
    </div>
  );
  return (
    <Sheet
      title={say.title}
      onClose={close}
      footer={connection.me.value ? <Composer connection={connection} /> : invitation}
    >
      {lines.length === 0 && <p class="faint chat-notice">{say.empty}</p>}
      <ol class="bare-list stack" data-testid="chat-lines">
        {lines.map((line, index) => (
          <ChatLine key={index} line={line} own={line.member === connection.you.value.member} />
        ))}
      </ol>
      <div ref={end} />
    </Sheet>
  );
}

export function ChatButton({ connection, room }: RoomProps) {
  const say = words().chat;
  const unread = connection.unread.value;
  useEffect(() => close, []);
  function open() {
    isChatOpen.value = true;
  }
  return (
    <>
      <Tool icon={bubble} name={say.title} label={unread ? say.unread(unread) : undefined} testId="chat" onClick={open}>
        {unread > 0 && <span class="unread">{number(unread)}</span>}
      </Tool>
      {isChatOpen.value && <ChatSheet connection={connection} room={room} />}
    </>
  );
}
