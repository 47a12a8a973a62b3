// Builds the pocket site. `make site` runs this, and then copies the runtime's pieces beside it.
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { offline } from "./tools/offline.js";
import { runtime } from "./tools/runtime/plugin.js";
import client from "./vite.config.js";

const runtimeOnly = () => [runtime()];

export default defineConfig({
  ...client,
  plugins: [...client.plugins.filter(({ name }) => name !== "compress"), runtime(), offline(runtimeOnly)],
  resolve: { alias: { "/src/main.ts": fileURLToPath(new URL("src/pocket/main.ts", import.meta.url)) } },
  worker: { format: "es", plugins: runtimeOnly },
  build: { ...client.build, outDir: "../dist/site" },
});
