// Gives the runtime's manifest to the code as `virtual:runtime`, so that only a build which imports it needs a runtime.
import { existsSync, readFileSync } from "node:fs";

const MANIFEST = new URL("../../../build/runtime.json", import.meta.url);

/** A worker is built apart from its page, so this belongs in `worker.plugins` as well as in `plugins`. */
export function runtime() {
  return {
    name: "runtime",
    resolveId: (id) => (id === "virtual:runtime" ? "\0runtime" : undefined),
    load(id) {
      if (id !== "\0runtime") return;
      if (!existsSync(MANIFEST)) this.error("The runtime has not been packed. Run `make runtime` first.");
      return `export default ${readFileSync(MANIFEST, "utf8")}`;
    },
  };
}
