// Builds the pocket site's store alone, as assets/store.js, for tests/pocket/test_store.py. Give it an --outDir.
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const entry = fileURLToPath(new URL("entry.ts", import.meta.url));

export default defineConfig({
  logLevel: "warn",
  build: { emptyOutDir: true, lib: { entry, formats: ["es"], fileName: "assets/store" } },
});
