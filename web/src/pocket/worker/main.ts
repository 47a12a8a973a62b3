/** The worker's script. It starts Python, and then serves its page: text is the pipe, and any other message is `News`. */
import { root } from "../../browser/site";
import { reasonOf } from "../../connection/refusal";
import { offer } from "../links/piping";
import { startPython } from "../runtime/python";
import type { NewPythonWorker } from "./python-side";
import { tables } from "./tables";

export type News =
  | { started: true }
  /** It could not start, or Python has died. What is stored is sound, and another worker can go on from it. */
  | { failed: string }
  /** Why the store fails, or null once it works again. */
  | { storeTrouble: string | null };

const tell = (news: News) => postMessage(news);
let storeTrouble: string | null = null;

function noteTrouble(reason: string | null): void {
  if (reason !== storeTrouble) tell({ storeTrouble: reason });
  storeTrouble = reason;
}

async function serve(pace: number): Promise<void> {
  const python = await startPython(root);
  const { Worker } = python.pyimport("dorehami.pocket.worker") as { Worker: NewPythonWorker };
  offer(tables(Worker, pace, noteTrouble), {
    listen: ({ received }) => addEventListener("message", ({ data }) => received(data)),
    send: (text) => postMessage(text),
    close,
  });
  tell({ started: true });
}

addEventListener("error", () => tell({ failed: "server_fault" }));
addEventListener("unhandledrejection", ({ reason }) => tell({ failed: reasonOf(reason) }));
addEventListener("message", ({ data }) => serve(data.pace), { once: true });
