/** Takes decks to a table, and keeps the one that the family has made on this phone. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { recall, remember, whenChanged } from "../../browser/storage";
import type { DeckProblem } from "../../connection/protocol";
import { Refusal, reasonOf } from "../../connection/refusal";
import { useTransport } from "../../connection/transport";
import type { DeckFault, DeckStanding } from "../../games/deck-editor";
import { DECK_NAME_LENGTH } from "../../generated/constants";
import { words } from "../../words";
import { language } from "../../words/language";
import { sayRefusal } from "../../words/refusal";
import type { RoomProps } from "./parts";

interface FamilyDeck {
  deck: object;
  start: object;
  file: string;
  /** The table that last took it, and under what name. `changed` says that the table's copy is an older one. */
  sent?: { code: string; name: string; changed?: boolean };
  /** The code of the table at which it was changed, until that table answers. So a drop or a reload only delays it. */
  owedTo?: string;
}

/** The latest try to change a table's deck. It outlasts the sheet in which it began. */
interface Attempt {
  code: string;
  game: string;
  ofFamily: boolean;
  sending?: boolean;
  error?: unknown;
}

const attempt = signal<Attempt | null>(null);
/** Storage is the only copy, so that two tabs build on each other's changes. This says when to read it again. */
const writes = signal(0);
const keyOf = (game: string) => `deck.${game}`;

/** A deck, of any game, is made of lists of cards. */
function isDeck(kept: unknown): boolean {
  const lists = Object.values(kept ?? {});
  return lists.length > 0 && lists.every((list) => Array.isArray(list) && list.every((card) => card?.id));
}

function familyDeck(game: string): FamilyDeck | null {
  void writes.value;
  const kept = recall<Partial<FamilyDeck>>(keyOf(game), {});
  return isDeck(kept.deck) && isDeck(kept.start) && typeof kept.file === "string" ? (kept as FamilyDeck) : null;
}

function store(game: string, family: FamilyDeck | null): void {
  remember(keyOf(game), family);
  writes.value++;
}

function faultsOf(error: unknown): DeckFault[] {
  const problems = error instanceof Refusal ? (error.body.problems as DeckProblem[] | undefined) : undefined;
  if (problems)
    return problems.map((one) => ({ ...one, text: language.value === "fa" ? one.message_fa : one.message }));
  const reason = reasonOf(error);
  return [{ text: reason === "too_large" ? words().deck.tooLarge : sayRefusal(reason) }];
}

export function useDecks({ connection, room }: RoomProps) {
  const transport = useTransport();
  const { code, game } = room;
  const family = familyDeck(game);
  const latest = attempt.value?.code === code && attempt.value.game === game ? attempt.value : null;
  const tableHasOurs = room.own_deck && family?.sent?.code === code && family.sent.name === room.deck_name;

  function amend(change: Partial<FamilyDeck>): void {
    const kept = familyDeck(game);
    if (kept) store(game, { ...kept, ...change });
  }

  /** Resolves to whether the table took it. One that a later try overtakes goes no further. */
  async function offer(file: File | null, ofFamily: boolean): Promise<boolean> {
    const mine: Attempt = { code, game, ofFamily, sending: true };
    attempt.value = mine;
    try {
      const deck = file && (await transport.readDeck(room, file));
      if (attempt.peek() !== mine) return false;
      const deck_name = [...(file?.name ?? "")].slice(0, DECK_NAME_LENGTH).join("");
      // A slow answer may come after the host has picked another game, which must not be given this deck.
      const refusal =
        connection.room.peek()?.game === game && (await connection.attempt({ type: "configure", deck, deck_name }));
      if (refusal) throw new Refusal(refusal);
      if (attempt.peek() === mine) attempt.value = null;
      return refusal === null;
    } catch (error) {
      if (attempt.peek() !== mine) return false;
      attempt.value = { code, game, ofFamily, error };
      if (ofFamily && reasonOf(error) !== "unreachable") amend({ owedTo: undefined });
      return false;
    }
  }

  async function sendFamily(): Promise<void> {
    const file = familyDeck(game)?.file;
    if (!file) return;
    amend({ owedTo: code });
    // Whose it is tells it from the deck of another phone that has been this table's host.
    const whose = connection.me.peek()?.name;
    const name = whose ? `${words().deck.family} (${whose})` : words().deck.family;
    if (!(await offer(new File([file], name), true))) return;
    const changed = familyDeck(game)?.file !== file;
    amend({ sent: { code, name, changed }, owedTo: changed ? code : undefined });
  }

  function playWith(file: File | null): Promise<boolean> {
    amend({ owedTo: undefined });
    return offer(file, false);
  }

  function keep(start: object, deck: object, file: string): void {
    const sent = familyDeck(game)?.sent;
    store(game, { start, deck, file, sent: sent && { ...sent, changed: true }, owedTo: code });
  }

  async function forget(): Promise<void> {
    amend({ owedTo: undefined });
    if (tableHasOurs && !(await offer(null, true))) return;
    attempt.value = null;
    store(game, null);
  }

  function standing(): DeckStanding {
    if (!family) return "untouched";
    if (latest?.ofFamily && latest.sending) return "sending";
    return tableHasOurs && !family.sent?.changed ? "on_table" : "kept";
  }

  useEffect(() => whenChanged(keyOf(game), () => writes.value++), [game]);

  return {
    family,
    standing: standing(),
    isOwed: family?.owedTo === code,
    tableHasAnother: room.own_deck && !tableHasOurs,
    sending: latest?.sending === true,
    faults: latest?.error ? faultsOf(latest.error) : [],
    faultsAreOfFamily: latest?.ofFamily === true,
    readTableDeck: async () => transport.readDeck(room, await transport.deckContent(room)),
    sendFamily,
    playWith,
    keep,
    forget,
  };
}

export type Decks = ReturnType<typeof useDecks>;
