// The licences of the code, font and pictures in the bundle ask to be shipped with it.
import { readFileSync } from "node:fs";

const read = (path) => readFileSync(new URL(`../node_modules/${path}`, import.meta.url), "utf8");

/** The picture packages carry no licence file. Theirs is the MIT licence, whose terms are taken from Preact's copy. */
const mit = (holder) => read("preact/LICENSE").replace(/^Copyright.*$/m, `Copyright (c) ${holder}`);

const ofProject = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

const inPocketSite = () => ({
  idb: read("idb/LICENSE"),
  "Lean QR": read("lean-qr/LICENSE"),
  jsQR: read("jsqr/LICENSE"),
  Workbox: read("workbox-precaching/LICENSE"),
  "The runtime": ofProject("build/runtime-licences.txt"),
});

function text(isPocket) {
  const parts = {
    Dorehami: ofProject("LICENSE"),
    Preact: read("preact/LICENSE"),
    "Preact Signals": read("@preact/signals/LICENSE"),
    Vazirmatn: read("vazirmatn/OFL.txt"),
    "Fluent Emoji": mit("Microsoft Corporation"),
    "Phosphor Icons": mit("Phosphor Icons"),
    ...(isPocket && inPocketSite()),
  };
  return Object.entries(parts)
    .map(([name, licence]) => `${name}\n${"=".repeat(name.length)}\n\n${licence.trim()}\n`)
    .join("\n\n");
}

export function licences() {
  return {
    name: "licences",
    resolveId: (id) => (id === "virtual:licences" ? "\0licences" : undefined),
    load(id) {
      if (id !== "\0licences") return;
      // The byte order mark tells a browser that it is UTF-8, which a static host may not.
      const source = `\ufeff${text(this.environment.config.mode === "pocket")}`;
      const file = this.getFileName(this.emitFile({ type: "asset", name: "licences.txt", source }));
      return `export default new URL(/* @vite-ignore */ "../${file}", import.meta.url).href`;
    },
  };
}
