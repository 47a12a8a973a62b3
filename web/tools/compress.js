// The server picks among these. Browsers take brotli only over HTTPS, so gzip is what a family's network sees.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

export function compress() {
  return {
    name: "compress",
    writeBundle({ dir }, bundle) {
      for (const name of Object.keys(bundle).filter((file) => !/\.(woff2|webp)$/.test(file))) {
        const path = join(dir, name);
        const content = readFileSync(path);
        writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }));
        writeFileSync(`${path}.br`, brotliCompressSync(content));
      }
    },
  };
}
