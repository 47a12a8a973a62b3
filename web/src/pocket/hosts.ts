/** A guest's side: the other phones at whose tables this one sits. A link to one lasts only as long as this page. */
import { signal } from "@preact/signals";
import { recall, remember } from "../browser/storage";
import { tableKey } from "../browser/tables";
import type { Pipe } from "./links/pipe";
import { reach } from "./links/piping";
import type { Service } from "./links/service";

/** By the code of the table. */
export const hosts = signal<ReadonlyMap<string, { service: Service; pipe: Pipe }>>(new Map());

/** The ids of the families that those phones have been asked about. */
export const familiesElsewhere = new Set<string>();

const guestKey = (code: string): string => `${tableKey(code)}guest`;

/** Whether the table runs on another phone, linked or not. */
export const isGuestAt = (code: string): boolean => recall(guestKey(code), false);

/** Takes up a pipe that pairing has made, in place of any earlier one to that table. */
export function sitAsGuest(code: string, pipe: Pipe): void {
  hosts.peek().get(code)?.pipe.close();
  remember(guestKey(code), true);
  const service = reach(pipe, () => {
    hosts.value = new Map([...hosts.peek()].filter(([, host]) => host.pipe !== pipe));
  });
  hosts.value = new Map([...hosts.peek(), [code, { service, pipe }]]);
}
