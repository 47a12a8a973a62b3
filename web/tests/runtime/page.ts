import * as downloading from "../../src/pocket/runtime/download";
import { canRun } from "../../src/pocket/runtime/support";

let worker: Worker | undefined;

/** Runs Python in a worker, which stays for the next call unless it lacked the runtime. */
function run(code: string): Promise<unknown> {
  worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(code, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      if (data.failure === "runtime_missing") {
        worker?.terminate();
        worker = undefined;
      }
      resolve(data);
    };
  });
}

Object.assign(window, { ...downloading, canRun, run, root: new URL(".", location.href) });
