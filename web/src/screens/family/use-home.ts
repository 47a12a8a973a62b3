/** A family as it is now, for as long as it is shown. */
import { useEffect, useRef, useState } from "preact/hooks";
import { isPocket } from "../../browser/site";
import type { AnyFamilyRequest } from "../../connection/protocol";
import { reasonOf } from "../../connection/refusal";
import { useTransport } from "../../connection/transport";
import { fetchLatestGame } from "./latest-game";
import { noted, type Opened, openFamily } from "./opening";

type WithoutKeys<Request> = Request extends unknown ? Omit<Request, "family" | "token"> : never;
export type Wish = WithoutKeys<AnyFamilyRequest>;

/** Resolves to the reason for which it was refused, or null. */
export type Act = (wish: Wish) => Promise<string | null>;

export interface HomeProps extends Opened {
  act: Act;
}

export interface HomeState {
  /** The last answer. It stays through a passing fault. */
  opened?: Opened;
  /** Why the last request failed, or "slow" while it is overdue. */
  trouble?: string;
  act: Act;
  refresh(): Promise<void>;
  /** The same at a tap: the trouble is no longer shown meanwhile. */
  retry(): void;
}

const OVERDUE_MS = 10_000;
const AT_THE_DOOR_MS = 2500;
const LOOKED_AT_MS = 5000;
const LEFT_OPEN_MS = 30_000;
const LEFT_AFTER_MS = 300_000;

/** So that a page that follows a card or a corner has something to show at once. */
const lastOpened = new Map<string, Opened>();

export function useHome(address: string): HomeState {
  const transport = useTransport();
  const [state, setState] = useState<Pick<HomeState, "opened" | "trouble">>({ opened: lastOpened.get(address) });
  const latest = useRef({ keys: state.opened?.home.you ? state.opened.keys : undefined, turn: 0 }).current;
  useEffect(() => () => void latest.turn++, []);

  function show(opened: Opened): void {
    latest.turn++;
    latest.keys = opened.keys;
    for (const name of [address, opened.home.link]) lastOpened.set(name, opened);
    setState({ opened });
    // That site's front page asks nothing of a family, since it would have to start Python.
    if (isPocket && opened.home.you) fetchLatestGame(transport, opened).catch(() => undefined);
  }

  /** An answer is dropped if another has come since it was asked for, as it may be the older one. */
  async function refresh(): Promise<void> {
    const { turn } = latest;
    const fail = (trouble: string) => turn === latest.turn && setState(({ opened }) => ({ opened, trouble }));
    const overdue = setTimeout(() => fail("slow"), OVERDUE_MS);
    try {
      const opened = await openFamily(transport, address, latest.keys);
      if (turn === latest.turn) show(opened);
    } catch (error) {
      if (reasonOf(error) === "no_such_family") lastOpened.clear();
      fail(reasonOf(error));
    }
    clearTimeout(overdue);
  }

  async function act(wish: Wish): Promise<string | null> {
    const keys = state.opened?.keys;
    if (!keys) return "unreachable";
    try {
      const answer = await transport.family({ ...wish, ...keys });
      if (answer.type === "home") show(noted(answer, keys));
      if (answer.type === "farewell") lastOpened.clear();
      return null;
    } catch (error) {
      return reasonOf(error);
    }
  }

  function retry(): void {
    setState({});
    refresh();
  }

  return { ...state, act, refresh, retry };
}

/** Asks at once, and again and again while the page can be seen: less often once nobody has touched it for a while. */
export function useRefreshing({ opened, trouble, refresh }: HomeState): void {
  const now = useRef({ opened, trouble, refresh });
  now.current = { opened, trouble, refresh };
  useEffect(() => {
    let [touched, asked, isAsking] = [Date.now(), 0, false];
    function pause(): number {
      const { opened, trouble } = now.current;
      if (trouble === "no_such_family") return Number.POSITIVE_INFINITY;
      if (trouble === "too_fast" || Date.now() - touched > LEFT_AFTER_MS) return LEFT_OPEN_MS;
      return opened?.home.your_claim ? AT_THE_DOOR_MS : LOOKED_AT_MS;
    }
    async function ask() {
      if (document.hidden) return;
      [asked, isAsking] = [Date.now(), true];
      await now.current.refresh();
      isAsking = false;
    }
    function touch() {
      touched = Date.now();
    }
    function wake() {
      touch();
      ask();
    }
    const timer = setInterval(() => Date.now() - asked >= (isAsking ? LEFT_OPEN_MS : pause()) && ask(), 500);
    const listeners = Object.entries({ pointerdown: touch, visibilitychange: wake, online: wake });
    for (const [type, listener] of listeners) addEventListener(type, listener);
    ask();
    return () => {
      clearInterval(timer);
      for (const [type, listener] of listeners) removeEventListener(type, listener);
    };
  }, []);
}
