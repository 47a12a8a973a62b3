/** The key that a server prints as it starts. A browser that has opened its link can let anyone back into a seat. */
import { dropFragment, fragment } from "./route";
import { recall, remember } from "./storage";

export const operatorKey = (): string | undefined => recall("operator-key", "") || undefined;

/** Keeps the key that the address holds, and takes it out of sight. Returns whether there was one. */
export function takeOperatorKey(): boolean {
  const key = /^key=([\w-]{1,64})$/.exec(fragment())?.[1];
  if (!key) return false;
  remember("operator-key", key);
  dropFragment();
  return true;
}
