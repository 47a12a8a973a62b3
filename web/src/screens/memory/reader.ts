/** Whose memory is being read, and where the reader is in it, which outlasts a look at a review. */
import { type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { linkTo, path } from "../../browser/route";
import type { RelativeInfo } from "../../connection/protocol";
import { namesOfFace } from "../../words/faces";
import { isolate } from "../../words/grammar";
import { words } from "./words";

export interface MemoryProps {
  /** As a request to the family takes them. */
  keys: { family: string; token: string | null };
  /** With those who have left. */
  members: readonly RelativeInfo[];
  you: string | null;
  /** It changes when there is more to fetch. */
  edition: unknown;
}

export const Reader = createContext<MemoryProps | null>(null);

export const useReader = (): MemoryProps => useContext(Reader) as MemoryProps;

const kept = new Map<string, Signal<unknown>>();

/** State that lasts, for this family, until the page is loaded anew. */
export function useKept<T>(name: string, first: T): Signal<T> {
  const key = `${useReader().keys.family} ${name}`;
  if (!kept.has(key)) kept.set(key, signal(first));
  return kept.get(key) as Signal<T>;
}

export interface Someone {
  /** Ready for a sentence. */
  name: string;
  portrait: number;
  hasLeft?: boolean;
}

export const called = ({ name, portrait }: Someone): string => isolate(name || namesOfFace(portrait)[0]);

/** Finds a member as they are today. One who is unknown, such as a guest, is as they were `then`. */
export function useRelatives(): (id: string | null, then?: Someone) => Someone {
  const { members } = useReader();
  return (id, then = { name: words().someone, portrait: 0 }) => {
    const member = members.find((other) => other.id === id);
    return { name: called(member ?? then), portrait: (member ?? then).portrait, hasLeft: member?.has_left };
  };
}

/** How far the page was scrolled when a review was opened from it. */
export const useLeftAt = () => useKept<number | null>("left at", null);

/** Gives the attributes of a link to a review, which leads back here. */
export function useReviewLinks() {
  const leftAt = useLeftAt();
  return (review: string) => {
    const { href, onClick } = linkTo(`/g/${review}`, { family: path.peek() });
    function open(event: MouseEvent) {
      leftAt.value = scrollY;
      onClick(event);
    }
    return { href, onClick: open };
  };
}
