// Builds the client with bridge.ts in the place of main.ts. Give it an --outDir.
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import client from "../vite.config.js";

export default defineConfig({
  ...client,
  plugins: client.plugins.filter(({ name }) => name !== "compress"),
  resolve: { alias: { "/src/main.ts": fileURLToPath(new URL("bridge.ts", import.meta.url)) } },
});
