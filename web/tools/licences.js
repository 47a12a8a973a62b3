// The licences of the code, font and pictures in the bundle ask to be shipped with it.
import { readFileSync } from "node:fs";

const read = (path) => readFileSync(new URL(`../node_modules/${path}`, import.meta.url), "utf8");

/** The picture packages carry no licence file. Theirs is the MIT licence, whose terms are taken from Preact's copy. */
const mit = (holder) => read("preact/LICENSE").replace(/^Copyright.*$/m, `Copyright (c) ${holder}`);

function text() {
  const parts = {
    Preact: read("preact/LICENSE"),
    "Preact Signals": read("@preact/signals/LICENSE"),
    Vazirmatn: read("vazirmatn/OFL.txt"),
    "Fluent Emoji": mit("Microsoft Corporation"),
    "Phosphor Icons": mit("Phosphor Icons"),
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
      const file = this.getFileName(this.emitFile({ type: "asset", name: "licences.txt", source: text() }));
      return `export default new URL(/* @vite-ignore */ "../${file}", import.meta.url).href`;
    },
  };
}
