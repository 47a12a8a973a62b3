import { defineConfig } from "vite";
import { compress } from "./tools/compress.js";
import { fallback } from "./tools/fallback.js";
import { font } from "./tools/font.js";
import { guide } from "./tools/guide.js";
import { licences } from "./tools/licences.js";
import { oldPhones } from "./tools/old-phones.js";
import { pictures } from "./tools/pictures.js";

export default defineConfig({
  plugins: [font(), pictures(), guide(), oldPhones(), licences(), fallback(), compress()],
  base: "./",
  logLevel: "warn",
  build: {
    outDir: "../src/dorehami/server/static",
    emptyOutDir: true,
    target: ["chrome80", "safari14", "firefox78"],
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
});
