// Makes the pocket site an app: its manifest, and a service worker that knows every file of this build.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const source = (path) => fileURLToPath(new URL(`../src/pocket/offline/${path}`, import.meta.url));
const ICON_SIZES = [192, 512];
const icon = (size) => `icon-${size}.png`;

const MANIFEST = {
  name: "دورهمی",
  short_name: "دورهمی",
  description: "سه بازی کارتی برای جمع خانواده، حتی بدون اینترنت.",
  lang: "fa",
  dir: "rtl",
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: "#4d1019",
  theme_color: "#4d1019",
  icons: ICON_SIZES.flatMap((size) =>
    ["any", "maskable"].map((purpose) => ({ src: icon(size), sizes: `${size}x${size}`, type: "image/png", purpose })),
  ),
};

/** As Workbox takes it. A name in assets/ holds a hash already, and the page is checked in another way. */
function listed(folder, url) {
  const hash = createHash("sha256")
    .update(readFileSync(join(folder, url)))
    .digest("base64");
  const revision = url.startsWith("assets/") ? null : hash.slice(0, 16);
  return url === "index.html" ? { url, revision } : { url, revision, integrity: `sha256-${hash}` };
}

/** `plugins` makes those that the service worker's own build needs. */
export function offline(plugins) {
  let target;
  return {
    name: "offline",
    configResolved(config) {
      target = config.build.target;
    },
    buildStart() {
      const emit = (fileName, content) => this.emitFile({ type: "asset", fileName, source: content });
      emit("manifest.json", JSON.stringify(MANIFEST));
      for (const size of ICON_SIZES) emit(icon(size), readFileSync(source(icon(size))));
    },
    transformIndexHtml: () => [
      { tag: "link", attrs: { rel: "manifest", href: "./manifest.json" }, injectTo: "head" },
      { tag: "link", attrs: { rel: "apple-touch-icon", href: `./${icon(ICON_SIZES[0])}` }, injectTo: "head" },
    ],
    async writeBundle({ dir }, bundle) {
      const entry = Object.values(bundle).find((file) => file.isEntry).fileName;
      const files = { entry, all: Object.keys(bundle).map((url) => listed(dir, url)) };
      const siteFiles = {
        name: "site-files",
        resolveId: (id) => (id === "virtual:site-files" ? "\0site-files" : undefined),
        load: (id) => (id === "\0site-files" ? `export default ${JSON.stringify(files)}` : undefined),
      };
      const output = { format: "iife", entryFileNames: "service-worker.js" };
      await build({
        configFile: false,
        logLevel: "warn",
        plugins: [siteFiles, ...plugins()],
        build: {
          outDir: dir,
          emptyOutDir: false,
          target,
          rolldownOptions: { input: source("service-worker.ts"), output },
        },
      });
    },
  };
}
