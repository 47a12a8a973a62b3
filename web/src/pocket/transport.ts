/** The pocket site's transport: to this browser's own tables, or to those of the phone whose guest it is. */
import { root } from "../browser/site";
import { Refusal, reasonOf } from "../connection/refusal";
import type { Transport } from "../connection/transport";
import { POCKET_GRACE_SECONDS } from "../generated/constants";
import { hosts, isGuestAt } from "./hosts";
import { type Call, type LinkEvents, linkLater, type Service } from "./links/service";
import { layingTable, needRuntime } from "./readiness";
import * as store from "./store";

/** A guest never loads this, nor the runtime under it. */
export const loadOwnTables = () => import("./own-tables");

async function serviceFor(code: string): Promise<Service> {
  if (!isGuestAt(code)) return (await loadOwnTables()).ownTables;
  const host = hosts.peek().get(code);
  if (!host) throw new Refusal("unreachable");
  return host.service;
}

export async function askOwn(...call: Call): Promise<string> {
  await needRuntime();
  return (await loadOwnTables()).ownTables.call(call, "");
}

const askAbout = async (code: string, ...call: Call): Promise<string> => (await serviceFor(code)).call(call, "");

/** A finished game is kept by the phone that hosted it. */
async function askAboutGame(name: "review" | "record", id: string): Promise<string> {
  if (await store.finishedGame(id).catch(() => undefined)) return askOwn(name, id, "");
  for (const { service } of hosts.peek().values()) {
    try {
      return await service.call([name, id, ""], "");
    } catch (error) {
      if (reasonOf(error) !== "no_such_game") throw error;
    }
  }
  throw new Refusal("no_such_game");
}

/** Far more than any game's deck, and yet little enough to send. */
const LARGEST_FILE = 200_000;

const loadFiles = () => import("./files");
const fileOf = async (base64: string, name: string) => (await loadFiles()).fileOf(base64, name);
const loadFamilies = () => import("./families");

export const pocketTransport: Transport = {
  connect(code, events) {
    const opening = serviceFor(code).then((service) => (heard: LinkEvents) => service.open(code, heard, ""));
    const link = linkLater(opening, { ...events, received: (frame) => events.received(JSON.parse(frame)) });
    return { send: (request) => link.send(JSON.stringify(request)), close: link.close };
  },
  createTable(table) {
    const settings = { grace_seconds: POCKET_GRACE_SECONDS, ...table.settings };
    layingTable.value = true;
    return askOwn("create", table.token, JSON.stringify({ ...table, settings })).finally(() => {
      layingTable.value = false;
    });
  },
  async lookUp(code) {
    if (isGuestAt(code)) throw new Refusal("unreachable");
    if (store.isBehind(await store.table(code))) await (await loadOwnTables()).catchUp(code);
    const { game, phase, days } = await store.table(code);
    return { code, game, phase, days };
  },
  review: async (id) => JSON.parse(await askAboutGame("review", id)),
  readDeck: async ({ code, game }, file) =>
    JSON.parse(await askAbout(code, "read_deck", game, await (await loadFiles()).inBase64(file, LARGEST_FILE))).deck,
  coach: async (game, notes) => JSON.parse(await askOwn("coach", game, JSON.stringify(notes))),
  daily: async (game, day) => JSON.parse(await askOwn("daily", game, day)),
  addresses: async () => [root.href],
  qrCode: async (text) => (await import("./pairing/qr-picture")).qrSvg(text),
  recordFile: (id) => async () => fileOf(await askAboutGame("record", id), `dorehami-${id.slice(0, 8)}.json`),
  deckFile:
    ({ code, game }, format) =>
    async () =>
      fileOf(await askAbout(code, "deck_file", code, format), `dorehami-${game}.${format}`),
  deckContent: async ({ code }) => fileOf(await askAbout(code, "deck_file", code, "csv"), "deck.csv"),
  family: async (request) => (await loadFamilies()).askFamily(request),
  exportFamily: async (family, token) => (await loadFamilies()).exportFamily(family, token),
  importFamily: async (file, token, known) => (await loadFamilies()).importFamily(file, token, known),
};
