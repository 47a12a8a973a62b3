/** A pipe carries text both ways, whole and in order: to a worker, to another tab, or to another phone. */

export interface PipeEvents {
  received(text: string): void;
  /** The other end has gone, or `close` was called. It is called once. */
  closed(): void;
}

export interface Pipe {
  /** Called once, before anything is sent. What arrives earlier is kept for it. */
  listen(events: PipeEvents): void;
  /** Does nothing once the pipe has closed. */
  send(text: string): void;
  close(): void;
  /** About how many bytes were given to `send` and have not yet left. */
  unsent?(): number;
}
