// Builds a page that has the runtime's functions and nothing else, for tests/pocket/test_runtime*.py.
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { runtime } from "../../tools/runtime/plugin.js";

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  base: "./",
  plugins: [runtime()],
  worker: { format: "es", plugins: () => [runtime()] },
  logLevel: "warn",
  build: { emptyOutDir: true, target: ["chrome80", "safari14", "firefox78"] },
});
