/** What passes between this script and Python. `src/dorehami/pocket/` has the same two classes, and explains them. */

export interface Browser {
  now(): number;
  wake_in(seconds: number): void;
  send(link: number, frame: string): void;
  close(link: number): void;
  take(lease: number, code: string): void;
  commit(lease: number, write: string): void;
  release(lease: number): void;
}

export interface PythonWorker {
  warm(game: string): void;
  new_table(request: string, collisions: number): string;
  answer(name: string, subject: string, content: string, guest: string): string;
  connect(link: number, code: string, guest: string): void;
  receive(link: number, text: string): void;
  disconnect(link: number): void;
  taken(lease: number, stored: string): void;
  not_taken(lease: number, reason: string): void;
  committed(lease: number): void;
  commit_failed(lease: number): void;
  lost(lease: number): void;
  wake(): void;
}

export type NewPythonWorker = (browser: Browser, pace: number) => PythonWorker;
