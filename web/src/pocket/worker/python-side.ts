/** What passes between this script and Python. `src/dorehami/pocket/` has the same two classes, and explains them. */
import { Refusal } from "../../connection/refusal";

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
  look(code: string): void;
  new_table(request: string, collisions: number): string;
  answer(name: string, subject: string, content: string, guest: string): string;
  begin_family_call(name: string, subject: string, content: string, guest: string): string;
  resume_family_call(storesAnswer: string): string;
  end_family_call(): void;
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

/** Python's answers begin with + or, for a refusal, with -. */
export function unwrap(answer: string): string {
  if (answer[0] === "+") return answer.slice(1);
  const body = JSON.parse(answer.slice(1));
  throw new Refusal(body.reason ?? "unknown", body);
}
