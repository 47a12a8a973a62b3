/** The families that this browser belongs to, and the tokens that are its membership of each. */
import { forget, recall, remember } from "./storage";

export interface KnownFamily {
  id: string;
  /** The one that last opened it, and then any that tables have given since. */
  tokens: readonly string[];
  /** One's own id there. */
  member?: string;
  name?: string;
  /** The portraits of its members. */
  faces?: readonly number[];
  /** The newest first. An old one still leads this browser to its family. */
  links?: readonly string[];
}

const UNTRIED_TOKENS_KEPT = 4;

export const knownFamilies = (): KnownFamily[] =>
  recall<KnownFamily[]>("families", []).filter((family) => family?.id && Array.isArray(family.tokens));

export const knownFamily = (idOrLink: string): KnownFamily | undefined =>
  knownFamilies().find(({ id, links }) => id === idOrLink || links?.includes(idOrLink));

/** It keeps its place in the list. */
export function listFamily(family: KnownFamily): void {
  const known = knownFamilies();
  const isNew = known.every(({ id }) => id !== family.id);
  remember("families", isNew ? [family, ...known] : known.map((other) => (other.id === family.id ? family : other)));
}

/**
 * Adds a token that may open a family. It replaces none: a table cannot say whether its own token is a member's, or
 * only came in by a voucher.
 */
export function keepFamily(id: string, token: string, member?: string): void {
  const known = knownFamily(id);
  const [proven, ...untried] = known?.tokens ?? [];
  if (!proven) listFamily({ ...known, id, member, tokens: [token] });
  else if (!known?.tokens.includes(token))
    listFamily({ ...known, id, member, tokens: [proven, ...[...untried, token].slice(-UNTRIED_TOKENS_KEPT)] });
}

/** Where all else that is kept of a family begins. */
export const familyKey = (idOrLink: string): string => `family.${idOrLink}.`;

export function forgetFamily(id: string): void {
  forget(familyKey(id));
  remember(
    "families",
    knownFamilies().filter((family) => family.id !== id),
  );
}
