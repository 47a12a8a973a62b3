/** A call of the transport was refused, or with the reason `unreachable` had no answer. */
export class Refusal extends Error {
  constructor(
    readonly reason: string,
    /** The whole answer, which for a deck lists its problems. */
    readonly body: Record<string, unknown> = {},
  ) {
    super(reason);
  }
}

export const reasonOf = (error: unknown): string => (error instanceof Refusal ? error.reason : "unreachable");
