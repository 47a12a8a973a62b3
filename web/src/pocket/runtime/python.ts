// Starts Pyodide in a module worker, from the stored pieces alone.
// The worker's Content-Security-Policy, if it has one, needs `script-src blob: 'wasm-unsafe-eval'` and nothing else.
import { type Bytes, type Files, filesIn, readParts } from "./parts";

/** The little of Pyodide's interface that we use. Its own types would make every checkout fetch all of it. */
export interface Python {
  // biome-ignore lint/suspicious/noExplicitAny: a Python module has no type unless the caller gives it one.
  pyimport<Module = any>(name: string): Module;
  runPython(code: string): unknown;
}

interface FileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, content: Bytes, options: { canOwn: boolean }): void;
}

/** Where the modules lie, as plain files. Python reads a module in a zip file twice. */
const MODULES = "/modules";
/** Pyodide wants its standard library as a zip file, and is given an empty one. */
const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...new Uint8Array(18));
/** The folder that Pyodide believes it is loaded from. No browser would send a request there. */
const INDEX_URL = "stored://runtime/";

/**
 * Call it once in a worker. It rejects with the `Refusal` "runtime_missing" if a piece is not stored or is damaged. A
 * damaged piece is deleted, so `download` mends both.
 */
export async function startPython(root: URL): Promise<Python> {
  const parts = await readParts(root);
  const decompress = await startDecoder(parts.decoder);
  const scripts = filesIn(decompress(parts.scripts));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    importScript(scripts["pyodide.mjs"]),
    importScript(scripts["pyodide.asm.mjs"]),
  ]);

  const answer = (url: string) => {
    if (url === `${INDEX_URL}pyodide.asm.wasm`) return decompress(parts.wasm);
    return url === `${INDEX_URL}python_stdlib.zip` ? EMPTY_ZIP : undefined;
  };
  const options = {
    indexURL: INDEX_URL,
    packageBaseUrl: INDEX_URL,
    lockFileContents: new TextDecoder().decode(scripts["pyodide-lock.json"]),
    createPyodideModule,
    env: { PYTHONPATH: MODULES },
    async fsInit(fileSystem: FileSystem) {
      for (const part of [parts.standard, parts.libraries, parts.dorehami])
        write(filesIn(decompress(part)), fileSystem);
    },
  };
  return answeringFetches(answer, () => Promise.race([failureToCompile(), loadPyodide(options)]));
}

/** When its WebAssembly fails to compile, as for lack of memory, Pyodide only logs that, and waits for ever. */
function failureToCompile(): Promise<never> {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_resolve, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      WebAssembly.instantiateStreaming = instantiate;
      const instance = instantiate(source, imports);
      instance.catch(reject);
      return instance;
    };
  });
}

/** Zstandard's decoder is a script that holds its WebAssembly in a `data:` URL. */
async function startDecoder(script: Bytes): Promise<(packed: Bytes) => Bytes> {
  const decoder = new (await importScript(script)).ZSTDDecoder();
  const answer = (url: string) => Uint8Array.from(atob(url.slice(url.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));
  await answeringFetches(answer, () => decoder.init());
  return (packed) => decoder.decode(packed);
}

async function importScript(script: Bytes | undefined) {
  const url = URL.createObjectURL(new Blob([script ?? ""], { type: "text/javascript" }));
  try {
    return await import(/* @vite-ignore */ url);
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Pyodide and the decoder take their files only by `fetch`. So while they start, we answer it ourselves. */
async function answeringFetches<T>(answer: (url: string) => Bytes | undefined, start: () => Promise<T>): Promise<T> {
  const realFetch = fetch;
  globalThis.fetch = async (url, options) => {
    const content = answer(String(url));
    return content
      ? new Response(content, { headers: { "Content-Type": "application/wasm" } })
      : realFetch(url, options);
  };
  try {
    return await start();
  } finally {
    globalThis.fetch = realFetch;
  }
}

function write(files: Files, fileSystem: FileSystem) {
  const folders = Object.keys(files).map((path) => path.replace(/[^/]*$/, ""));
  for (const folder of new Set(folders)) fileSystem.mkdirTree(`${MODULES}/${folder}`);
  for (const [path, content] of Object.entries(files)) {
    fileSystem.writeFile(`${MODULES}/${path}`, content, { canOwn: true });
  }
}
