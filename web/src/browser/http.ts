/** The server's HTTP side. */

/** The server said no, or with the reason `unreachable` said nothing. */
export class Refusal extends Error {
  constructor(
    readonly reason: string,
    /** The whole answer, which for a deck lists its problems. */
    readonly body: Record<string, unknown> = {},
  ) {
    super(reason);
  }
}

const PATIENCE_MS = 30_000;

async function request(path: string, body?: object): Promise<Response> {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const content =
    body instanceof Blob ? { body } : { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
  const options = { signal: giveUp.signal, ...(body && { method: "POST", ...content }) };
  const response = await fetch(path, options).catch(() => null);
  clearTimeout(timer);
  if (response?.ok) return response;
  const answer = await response?.json().catch(() => null);
  throw new Refusal(answer?.reason ?? "unreachable", answer ?? {});
}

/** A GET, or with a body (a file, or anything else as JSON) a POST. It throws `Refusal`. */
export const ask = async <Answer>(path: string, body?: object): Promise<Answer> => (await request(path, body)).json();

export const askForText = async (path: string, body?: object): Promise<string> => (await request(path, body)).text();

export const reasonOf = (error: unknown): string => (error instanceof Refusal ? error.reason : "unreachable");
