// Packs the pocket site's runtime: `make runtime`. See web/src/pocket/runtime/README.md for its form.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { crc32 } from "node:zlib";
import { loadPyodide } from "pyodide";
import { licences } from "./licences.js";

const LARGEST_PIECE = 192 * 1024;
/** Gzip, which browsers have built in, would make the runtime a quarter larger. */
const ZSTD_LEVEL = 19;

const inProject = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const read = (path) => readFileSync(new URL(path, import.meta.url));
const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 16);

const LIBRARIES = inProject("build/runtime-libraries");
const PIECES = inProject("build/runtime");
const CACHE = inProject("build/runtime-cache");

// Node would print the line at fault too, which in Pyodide's script is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.stack);
  process.exit(1);
});

// Bytecode is smaller without the columns of each instruction. Tracebacks still have their lines.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });

/** The Python files of each part, by path. */
function pythonFiles() {
  const atStart = python.runPython("import sys; list(sys.modules)");
  python.mountNodeFS("/source", inProject("src"));
  python.mountNodeFS("/libraries", LIBRARIES);
  python.runPython(read("modules.py").toString(), { filename: "modules.py" });
  return python.globals.get("pack")("/source", "/libraries", atStart).toJs({ dict_converter: Object.fromEntries });
}

/** A line of JSON that lists each file's path and size, and then the files. */
function archive(files) {
  const paths = Object.keys(files).sort();
  const list = JSON.stringify(paths.map((path) => [path, files[path].length]));
  return Buffer.concat([Buffer.from(`${list}\n`), ...paths.map((path) => files[path])]);
}

/** Pyodide's own Zstandard gives the same bytes on every machine. */
function compress(part) {
  const zstd = python.pyimport("compression.zstd");
  return Buffer.from(zstd.compress(python.toPy(new Uint8Array(part)), ZSTD_LEVEL).toJs());
}

/** For the parts that take long and seldom change. */
function compressOnce(part) {
  const path = `${CACHE}/${python.version}-${ZSTD_LEVEL}-${hashOf(part)}`;
  if (!existsSync(path)) {
    writeFileSync(`${path}.new`, compress(part));
    renameSync(`${path}.new`, path);
  }
  return readFileSync(path);
}

/** Writes a part as pieces of about equal size, and lists them. */
function writePieces(part) {
  const size = Math.ceil(part.length / Math.ceil(part.length / LARGEST_PIECE));
  const pieces = [];
  for (let start = 0; start < part.length; start += size) {
    const piece = part.subarray(start, start + size);
    const name = `${hashOf(piece)}.bin`;
    writeFileSync(`${PIECES}/${name}`, piece);
    pieces.push({ name, size: piece.length, crc: crc32(piece) });
  }
  return pieces;
}

const { standard, libraries, dorehami } = pythonFiles();
const { info } = JSON.parse(read("node_modules/pyodide/pyodide-lock.json"));
const scripts = {
  "pyodide.mjs": read("node_modules/pyodide/pyodide.mjs"),
  "pyodide.asm.mjs": read("node_modules/pyodide/pyodide.asm.mjs"),
  "pyodide-lock.json": Buffer.from(JSON.stringify({ info, packages: {} })),
};

rmSync(PIECES, { recursive: true, force: true });
for (const folder of [PIECES, CACHE]) mkdirSync(folder, { recursive: true });
const manifest = {
  decoder: writePieces(read("node_modules/zstddec/dist/zstddec.mjs")),
  wasm: writePieces(compressOnce(read("node_modules/pyodide/pyodide.asm.wasm"))),
  scripts: writePieces(compressOnce(archive(scripts))),
  standard: writePieces(compressOnce(archive(standard))),
  libraries: writePieces(compressOnce(archive(libraries))),
  dorehami: writePieces(compress(archive(dorehami))),
};
writeFileSync(inProject("build/runtime-licences.txt"), licences(LIBRARIES));
writeFileSync(inProject("build/runtime.json"), `${JSON.stringify(manifest, null, 2)}\n`);
