/** What a move says about its own timing, so that the table can tell whether a link has held it up. */
import { LARGEST_COUNT, UPDATE_AGES } from "../generated/constants";
import type { MakeMove, Message } from "./protocol";

/** For one link: a new link begins a new one. */
export class Timing {
  private echoedAt: number | null = null;
  private updates = 0;
  private updatedAt: number[] = [];

  heard(message: Message, now: number): void {
    // The other probes only keep the link open.
    if (message.type === "probe" && message.number > 0) this.echoedAt = now;
    if (message.type !== "update") return;
    this.updates++;
    this.updatedAt = [...this.updatedAt, now].slice(-UPDATE_AGES);
  }

  /** To add to a move that is made now. A table that has not measured the link has no use for them. */
  fields(now: number): Pick<MakeMove, "since_echo_ms" | "screen"> {
    if (this.echoedAt === null) return {};
    const since = (then: number) => Math.min(LARGEST_COUNT, Math.max(0, now - then));
    return {
      since_echo_ms: since(this.echoedAt),
      screen: { updates: this.updates, ages_ms: this.updatedAt.map(since) },
    };
  }
}
