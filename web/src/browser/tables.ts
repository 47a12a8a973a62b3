/** The tables that this browser knows, and the token that is its seat at each. */
import type { NewTable } from "../connection/protocol";
import type { TableSummary, Transport } from "../connection/transport";
import { PORTRAITS, SERIALS } from "../generated/constants";
import { preferences } from "./preferences";
import { forget, recall, remember } from "./storage";

export type Summary = TableSummary & {
  /** Other people have a place there too. */
  together?: boolean;
  /** The members who play there at this phone. */
  mine?: readonly number[];
};

const MOST_LISTED = 8;
const MOST_DONE_WITH = 3;

/** `crypto.randomUUID` is missing on plain HTTP. */
export function newSecret(bytes = 18): string {
  const letters = String.fromCharCode(...crypto.getRandomValues(new Uint8Array(bytes)));
  return btoa(letters).replace(/\+/g, "-").replace(/\//g, "_");
}

/** Where all that is kept of a table begins. */
export const tableKey = (code: string): string => `table.${code}.`;

export const tokenKey = (code: string): string => `${tableKey(code)}token`;

export function tokenFor(code: string): string {
  const key = tokenKey(code);
  // The tab's history holds a copy, so that a reload keeps the seat even where storage is blocked.
  const token = recall(key, "") || history.state?.[key] || newSecret();
  remember(key, token);
  history.replaceState({ ...history.state, [key]: token }, "");
  return token;
}

export const knownTables = (): Summary[] => recall<Summary[]>("tables", []).filter((table) => table?.code);

export function unlistTable(code: string): void {
  remember(
    "tables",
    knownTables().filter((table) => table.code !== code),
  );
}

/** Nothing and nobody waits at such a table. */
export const isDoneWith = (table: Summary): boolean => table.phase === "finished" && !table.together;

/** A game over days may wait for weeks, so no number of others pushes it off the list. */
const isKept = (table: Summary): unknown => table.days && table.phase !== "finished";

export function listTable({ code, game, phase, days }: Summary, together: boolean, mine?: readonly number[]): void {
  const tables = [{ code, game, phase, days, together, mine }, ...knownTables().filter((table) => table.code !== code)];
  const inUse = tables.filter((table) => !isDoneWith(table) && !isKept(table));
  if (inUse.length > MOST_LISTED) {
    // Games against bots that were left unfinished must not push the family's table off the list.
    const alone = inUse.map((table, place) => place > 0 && !table.together).lastIndexOf(true);
    inUse.splice(alone < 0 ? MOST_LISTED : alone, 1);
  }
  remember("tables", [...tables.filter(isKept), ...inUse, ...tables.filter(isDoneWith).slice(0, MOST_DONE_WITH)]);
}

export function forgetTable(code: string): void {
  unlistTable(code);
  forget(tableKey(code));
}

export function myself(): { name: string; portrait: number | null } {
  const portrait = preferences.portrait.peek();
  return {
    name: preferences.name.peek(),
    portrait: Number.isInteger(portrait) && portrait >= 0 && portrait < PORTRAITS ? portrait : null,
  };
}

/** What a new table takes from this browser's last ones. */
function carriedOver(): Pick<NewTable, "settings" | "serial"> {
  const serial = recall("serial", -1);
  return { settings: { calm: preferences.calm.peek() }, serial: serial >= 0 ? Math.floor(serial) % SERIALS : null };
}

/** Returns the new table's code. */
export async function openTable(transport: Transport, wish: Omit<NewTable, "token">): Promise<string> {
  const token = newSecret();
  const code = await transport.createTable({ ...myself(), ...carriedOver(), ...wish, token });
  forgetTable(code);
  remember(tokenKey(code), token);
  return code;
}

/** A code in Persian, Arabic or Latin digits, with any spaces, dashes or marks, or in a pasted link. */
export function readCode(typed: string): string | null {
  const visible = unescapeLink(typed).replace(/\p{Cf}|\u0640/gu, "");
  const text = /(?:\/t)+\/\s*([^/?#\s]*)/i.exec(visible)?.[1] ?? visible;
  const code = text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16)).replace(/\D/g, "");
  return /^\d{6,10}$/.test(code) && !/\p{L}/u.test(text) ? code : null;
}

function unescapeLink(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
