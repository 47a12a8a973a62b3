/** What a family remembers, on its page. */
import type { RelativeInfo } from "../../connection/protocol";

export interface MemoryProps {
  /** As a request to the family takes them. */
  keys: { family: string; token: string | null };
  members: readonly RelativeInfo[];
  you: string | null;
  /** It changes when there is more to fetch. */
  edition: unknown;
}

export default function Memory(_: MemoryProps) {
  return null;
}
