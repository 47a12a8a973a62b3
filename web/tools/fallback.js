// Builds the service worker of a server's client. It must be one plain script, at the root.
import { fileURLToPath } from "node:url";
import { build } from "vite";

const input = fileURLToPath(new URL("../src/fallback/worker.ts", import.meta.url));

export function fallback() {
  let target;
  return {
    name: "fallback",
    apply: (_config, { mode }) => mode !== "pocket",
    configResolved(config) {
      target = config.build.target;
    },
    async buildStart() {
      const rolldownOptions = { input, output: { format: "iife" } };
      const built = await build({
        configFile: false,
        logLevel: "warn",
        build: { write: false, target, rolldownOptions },
      });
      this.emitFile({ type: "asset", fileName: "fallback-worker.js", source: built.output[0].code });
    },
  };
}
