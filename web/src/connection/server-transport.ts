/** The transport to the server that served the page: a WebSocket for each channel, and HTTP for the rest. */
import { root } from "../browser/site";
import { Refusal } from "./refusal";
import type { Channel, ChannelEvents, Transport } from "./transport";

const PATIENCE_MS = 30_000;
const EXPORT_PATIENCE_MS = 180_000;
const LOOPBACK = /^((.+\.)?localhost|127\.[\d.]+|\[::1?\]|0\.0\.0\.0)$/;

const api = (path: string): string => `${root.origin}${root.pathname}api/${path}`;

function connect(code: string, events: ChannelEvents): Channel {
  const socket = new WebSocket(api(`tables/${code}/socket`).replace(/^http/, "ws"));
  socket.onopen = () => events.opened();
  socket.onmessage = ({ data }) => events.received(JSON.parse(data));
  socket.onclose = () => events.closed();
  return {
    send(request) {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
    },
    close: () => socket.close(),
  };
}

/** A GET, or with a body (a file, or anything else as JSON) a POST. */
async function request(path: string, body?: object, patienceMs = PATIENCE_MS): Promise<Response> {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patienceMs);
  const content =
    body instanceof Blob ? { body } : { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
  const options = { signal: giveUp.signal, ...(body && { method: "POST", ...content }) };
  const response = await fetch(api(path), options).catch(() => null);
  clearTimeout(timer);
  if (response?.ok) return response;
  const answer = await response?.json().catch(() => null);
  throw new Refusal(answer?.reason ?? "unreachable", answer ?? {});
}

const ask = async <Answer>(path: string, body?: object): Promise<Answer> => (await request(path, body)).json();

/** The host's own `localhost` is no use to phones, so there the server is asked. */
async function addresses(): Promise<readonly string[]> {
  if (!LOOPBACK.test(location.hostname)) return [root.origin + root.pathname];
  return (await ask<{ addresses: string[] }>("server")).addresses;
}

export const serverTransport: Transport = {
  connect,
  createTable: async (table) => (await ask<{ code: string }>("tables", table)).code,
  lookUp: (code) => ask(`tables/${code}`),
  review: (gameId) => ask(`games/${gameId}`),
  readDeck: async ({ game }, file) => (await ask<{ deck: object }>(`decks/${game}`, file)).deck,
  coach: (game, notes) => ask(`coach/${game}`, notes),
  daily: (game, day) => ask(`daily/${game}/${day}`),
  addresses,
  qrCode: async (text) => (await request("qr", { text })).text(),
  recordFile: (gameId) => api(`games/${gameId}/record`),
  deckFile: ({ code }, format) => api(`tables/${code}/deck${format === "csv" ? "" : `?format=${format}`}`),
  deckContent: async ({ code }) => (await request(`tables/${code}/deck`)).blob(),
  family: (wish) => ask("family", wish),
  exportFamily: async (family, token) => (await request("family/export", { family, token }, EXPORT_PATIENCE_MS)).blob(),
  async importFamily(file, token, known, sent) {
    const headers = { "X-Dorehami-Token": token, "X-Dorehami-Families": known.map((pair) => pair.join(":")).join() };
    const { upload } = await import("./upload");
    return (await upload<{ link: string }>(api("family/import"), file, headers, sent)).link;
  },
};
