/** A WebAssembly module with one function, which takes an `externref` and holds a `try` block. */
const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 6, 64, 25, 11, 11];

function hasModuleWorkers(): boolean {
  let isAsked = false;
  try {
    new Worker("", {
      get type(): never {
        isAsked = true;
        throw new Error("The question is enough, so no worker is started.");
      },
    });
  } catch {}
  return isAsked;
}

/** Whether this page's browser has what Pyodide needs. */
export const canRun = (): boolean =>
  ["WebAssembly", "BigInt64Array", "FinalizationRegistry"].every((name) => name in globalThis) &&
  WebAssembly.validate(new Uint8Array(PROBE)) &&
  hasModuleWorkers();
