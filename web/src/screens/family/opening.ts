/** Opens a family with what this browser has of it, and notes what the family answers. */
import { familyKey, knownFamily, listFamily } from "../../browser/families";
import { forget, isUnsaved, recall, remember } from "../../browser/storage";
import { newSecret } from "../../browser/tables";
import type { FamilyTable, Home, RelativeInfo } from "../../connection/protocol";
import { Refusal, reasonOf } from "../../connection/refusal";
import type { Transport } from "../../connection/transport";

/** As a request to a family takes them. */
export interface Keys {
  family: string;
  token: string;
}

export interface Opened {
  home: Home;
  keys: Keys;
}

const LINKS_KEPT = 5;
const FACES_KEPT = 4;
const SECRET = /^[\w-]{22,64}$/;

export const presentMembers = (home: Home): RelativeInfo[] => home.members.filter((member) => !member.has_left);

export const memberOf = (home: Home, id: string | null | undefined): RelativeInfo | undefined =>
  home.members.find((member) => member.id === id);

export const portraitsTaken = (home: Home): number[] => presentMembers(home).map((member) => member.portrait);

export const waitsForYou = (home: Home, table: FamilyTable): boolean =>
  home.you !== null && table.faces.some((face) => face.has_turn && face.relative === home.you);

/** Where the token is kept with which this browser asks to come in by a link. */
export const newcomerKey = (link: string): string => `${familyKey(link)}token`;

function newcomerKeys(link: string): Keys {
  const token = recall(newcomerKey(link), "") || newSecret();
  remember(newcomerKey(link), token);
  return { family: link, token };
}

export const willBeForgotten = (home: Home): boolean => isUnsaved(home.you ? "families" : newcomerKey(home.link));

const sameKeys = (one: Keys, other: Keys): boolean => one.family === other.family && one.token === other.token;

function keysToTry(address: string): Keys[] {
  const known = knownFamily(address);
  if (!known) return [newcomerKeys(address)];
  const link = address === known.id ? known.links?.[0] : address;
  return [...known.tokens.map((token) => ({ family: known.id, token })), ...(link ? [newcomerKeys(link)] : [])];
}

/** Keeps what a member's browser needs of an answer. From then on the family is named by its id, which never changes. */
export function noted(home: Home, keys: Keys): Opened {
  if (!home.you && !home.imported_by_you) return { home, keys };
  const links = new Set([home.link, ...(knownFamily(home.id)?.links ?? [])]);
  listFamily({
    id: home.id,
    tokens: [keys.token],
    member: home.you ?? undefined,
    name: home.name,
    faces: portraitsTaken(home).slice(0, FACES_KEPT),
    links: [...links].slice(0, LINKS_KEPT),
  });
  if (!home.you) return { home, keys };
  forget(familyKey(home.link));
  return { home, keys: { family: home.id, token: keys.token } };
}

/** `address` is a link, or the id of a known family. `last` are the keys that last opened it on this page. */
export async function openFamily(transport: Transport, address: string, last?: Keys): Promise<Opened> {
  if (!SECRET.test(address)) throw new Refusal("no_such_family");
  const wasKnown = knownFamily(address);

  async function tryKeys(keys: Keys): Promise<Opened | undefined> {
    try {
      return noted((await transport.family({ type: "open", ...keys })) as Home, keys);
    } catch (error) {
      if (reasonOf(error) !== "no_such_family") throw error;
    }
  }

  const again = last && (await tryKeys(last));
  if (again) return again;
  for (const keys of keysToTry(address)) {
    const opened = last && sameKeys(keys, last) ? undefined : await tryKeys(keys);
    if (!opened) continue;
    // A member has followed a link that is new to this browser.
    const known = !wasKnown && !opened.home.you && knownFamily(opened.home.id);
    if (!known) return opened;
    listFamily({ ...known, links: [...new Set([address, ...(known.links ?? [])])] });
    return openFamily(transport, address);
  }
  throw new Refusal("no_such_family");
}
