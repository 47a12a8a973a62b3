// Builds pairing without its screens, as one script that sets `pairing`, for tests/pocket/test_pairing_parts.py.
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const entry = fileURLToPath(new URL("parts.ts", import.meta.url));

export default defineConfig({
  logLevel: "warn",
  build: {
    emptyOutDir: true,
    target: ["chrome80", "safari14", "firefox78"],
    lib: { entry, name: "pairing", formats: ["iife"], fileName: () => "parts.js" },
  },
});
