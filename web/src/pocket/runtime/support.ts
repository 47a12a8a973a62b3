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

/**
 * Whether this page's browser has what Pyodide needs: Chrome 95, Firefox 114 or Safari 16.4. Its script has static blocks,
 * and syntax cannot be tried without `eval`. `DecompressionStream` stands in for them, as it came to Safari with them.
 */
export const canRun = (): boolean =>
  ["WebAssembly", "BigInt64Array", "FinalizationRegistry", "DecompressionStream"].every((name) => name in globalThis) &&
  WebAssembly.validate(new Uint8Array(PROBE)) &&
  hasModuleWorkers();
