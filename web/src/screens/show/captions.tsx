/**
 * Who did what, in letters for the far side of a room: the game's log, a sentence at a time, the newest on top.
 * The log is made from a spectator's view, so a caption cannot hold a secret.
 */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Player } from "../../games/contract";
import { classes } from "../../pieces/classes";
import { Portrait } from "../../pieces/portrait";
import { words } from "../../words";
import { useResizing } from "./resizing";
import "./captions.css";

interface Caption {
  text: string;
  /** The first player whom it names. */
  actor: Player | undefined;
}

/** Up to a stop that stands outside any name or title. */
const SENTENCE = /(?:\u2068[^\u2069]*\u2069|.)+?(?:[.!?؟](?=\s)|$)/gs;
const ISOLATED = /(\u2068[^\u2069]*\u2069)/;
/** More than the column ever holds. */
const MOST_SHOWN = 8;
/** A caption longer than this is set in smaller letters. */
const LONG_TEXT = 90;
/** A caption stays on top for this long, so a burst of them does not push it off unread. */
const onTopMs = ({ text }: Caption) => Math.min(2500, Math.max(700, 25 * text.length));
/** With more than this waiting, keeping up with the board matters more. */
const MOST_WAITING = 6;

function actorOf(text: string, players: readonly Player[]): Player | undefined {
  const [actor] = text.split(ISOLATED).flatMap((part) => players.filter(({ name }) => name === part));
  return actor;
}

function captionsOf(lines: readonly string[], players: readonly Player[]): Caption[] {
  const sentences = lines.flatMap((line) => line.match(SENTENCE) ?? []);
  return sentences.map((text) => ({ text: text.trim(), actor: actorOf(text, players) }));
}

/** How many of the captions have had their turn. Those from before the page was opened do not wait for one. */
function usePace(captions: readonly Caption[]): number {
  const [told, setTold] = useState(captions.length);
  const busyUntil = useRef(0);
  const due = Math.min(captions.length, Math.max(told, captions.length - MOST_WAITING));
  const next = captions[due];
  useEffect(() => {
    if (!next) return setTold(due);
    const timer = setTimeout(() => {
      busyUntil.current = performance.now() + onTopMs(next);
      setTold(due + 1);
    }, busyUntil.current - performance.now());
    return () => clearTimeout(timer);
  }, [due, next?.text]);
  return due;
}

/** Leaves out the oldest, so that no caption is cut in half. */
function dropOverflow(list: HTMLElement): void {
  const items = [...list.children] as HTMLElement[];
  for (const item of items) item.hidden = false;
  const overflowing = items.slice(1).filter((item) => item.offsetTop + item.offsetHeight > list.clientHeight);
  for (const item of overflowing) item.hidden = true;
}

function Line({ caption: { text, actor } }: { caption: Caption }) {
  return (
    <li class={classes("caption", text.length > LONG_TEXT && "long")}>
      {actor && <Portrait index={actor.portrait} />}
      <p>{text.split(ISOLATED).map((part, index) => (part === actor?.name ? <b key={index}>{part}</b> : part))}</p>
    </li>
  );
}

export function Captions({ lines, players }: { lines: readonly string[]; players: readonly Player[] }) {
  const list = useRef<HTMLOListElement>(null);
  const captions = captionsOf(lines, players);
  const told = captions.slice(0, usePace(captions));
  useResizing(list, dropOverflow);
  return (
    <ol ref={list} class="bare-list captions" aria-label={words().play.log} data-testid="captions">
      {[...told.entries()]
        .slice(-MOST_SHOWN)
        .reverse()
        .map(([index, caption]) => (
          <Line key={index} caption={caption} />
        ))}
      {told.length === 0 && <li class="captions-none">{words().play.emptyLog}</li>}
    </ol>
  );
}
