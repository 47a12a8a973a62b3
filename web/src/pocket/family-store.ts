/**
 * This browser's families. It is the twin of `family/store.py`, with heads and papers in base64.
 *
 * Any worker of any tab may write a family, but only over the version that it has read.
 */
import { type StoredFamily, using, writing } from "./database";

export interface FamilyChange {
  id: string;
  version: number;
  link: string;
  head: string;
  put: Record<string, string>;
  drop: string[];
  games: { id: string; content: string }[];
}

/** Keys are of ASCII characters, which all come before this one. */
const LAST = "\uffff";

export const find = (linkOrId: string): Promise<StoredFamily | undefined> =>
  using(async (database) => {
    const { store } = database.transaction("families");
    const found = (await store.index("link").get(linkOrId)) ?? (await store.get(linkOrId));
    return found?.isDeleted ? undefined : found;
  });

/** Those that exist, each with its key. */
export const papers = (family: string, keys: string[]): Promise<[string, string][]> =>
  using(async (database) => {
    const { store } = database.transaction("papers");
    const found = await Promise.all(keys.map(async (key) => [key, await store.get([family, key])]));
    return found.filter((paper): paper is [string, string] => paper[1] !== undefined);
  });

export const scan = (family: string, prefix: string, limit: number, past: string | null, backwards: boolean) =>
  using(async (database) => {
    const first = past !== null && !backwards && past > prefix ? past : prefix;
    const last = past !== null && backwards && past < prefix + LAST ? past : prefix + LAST;
    const found: [string, string][] = [];
    if (first >= last) return found;
    const range = IDBKeyRange.bound([family, first], [family, last], first === past, true);
    let cursor = await database.transaction("papers").store.openCursor(range, backwards ? "prev" : "next");
    for (; cursor && found.length < limit; cursor = await cursor.continue()) found.push([cursor.key[1], cursor.value]);
    return found;
  });

/** Resolves to false, having stored nothing, if the family has another version by now, or is gone. */
export const write = ({ id, version, link, head, put, drop, games }: FamilyChange): Promise<boolean> =>
  writing(async (transaction) => {
    const families = transaction.objectStore("families");
    const family = await families.get(id);
    if (family?.isDeleted || (family?.version ?? 0) !== version) return false;
    await families.put({ ...family, id, version: version + 1, link, head });
    const [ofPapers, ofGames] = [transaction.objectStore("papers"), transaction.objectStore("games")];
    for (const [key, content] of Object.entries(put)) await ofPapers.put(content, [id, key]);
    for (const key of drop) await ofPapers.delete([id, key]);
    for (const game of games) if (!(await ofGames.getKey(game.id))) await ofGames.add({ ...game, family: id });
    return true;
  });

/** With its papers and its finished games. Resolves to false as `write` does. */
export const remove = (id: string, version: number): Promise<boolean> =>
  writing(async (transaction) => {
    const [families, games] = [transaction.objectStore("families"), transaction.objectStore("games")];
    const family = await families.get(id);
    if (!family || family.isDeleted || family.version !== version) return false;
    await families.put({ id, version, head: null, isDeleted: true });
    await transaction.objectStore("papers").delete(IDBKeyRange.bound([id, ""], [id, LAST]));
    await Promise.all((await games.index("family").getAllKeys(id)).map((game) => games.delete(game)));
    return true;
  });

/** Notes this browser's token, or that it is no longer a member. The family's version stays. */
export async function noteOwn(id: string, own: StoredFamily["own"]): Promise<void> {
  if (JSON.stringify((await find(id))?.own) === JSON.stringify(own)) return;
  await writing(async (transaction) => {
    const family = await transaction.objectStore("families").get(id);
    if (family && !family.isDeleted) await transaction.objectStore("families").put({ ...family, own });
  });
}
