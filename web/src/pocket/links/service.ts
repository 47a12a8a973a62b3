/** A service is some tables, wherever they run: in a worker, in another tab, or on the host's phone. */

/** Messages are the protocol's own JSON. Like a `Channel`, a link keeps them in order and is never reopened. */
export interface Link {
  send(text: string): void;
  close(): void;
}

/** Called later, never from inside `open`, `send` or `close`; and not at all after `close`. */
export interface LinkEvents {
  opened(): void;
  received(frame: string): void;
  closed(): void;
}

/** What is asked besides a table's messages. A file travels in base64. */
export type Call =
  | [name: "create", token: string, newTable: string]
  | [name: "review" | "record", gameId: string, nothing: ""]
  | [name: "deck_file", code: string, format: string]
  | [name: "read_deck", game: string, file: string]
  | [name: "coach", game: string, notes: string]
  | [name: "daily", game: string, day: string]
  | [name: "warm", game: string, nothing: ""]
  | [name: "look", code: string, nothing: ""]
  /** Answered by the id of a table's family, or by nothing. */
  | [name: "family_of", code: string, nothing: ""]
  /** A guest names the table that it is linked to, and this browser none. */
  | [name: "family" | "export_family", code: string, request: string]
  | [name: "import_family", importer: string, file: string];

export const isAboutFamily = ([name]: Call): boolean => ["family", "export_family", "import_family"].includes(name);

/** `guest` tells one guest's phone from another. It is empty for this browser, which has no limit on its calls. */
export interface Service {
  open(code: string, events: LinkEvents, guest: string): Link;
  /** Rejects with a `Refusal`. */
  call(call: Call, guest: string): Promise<string>;
}

/** A link that can be held at once, though it is opened only when `opening` resolves. */
export function linkLater(opening: Promise<(events: LinkEvents) => Link>, events: LinkEvents): Link {
  let link: Link | undefined;
  let wanted = true;
  opening.then(
    (open) => {
      if (wanted) link = open(events);
    },
    () => wanted && events.closed(),
  );
  return {
    send: (text) => link?.send(text),
    close() {
      wanted = false;
      link?.close();
    },
  };
}
