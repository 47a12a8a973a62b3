// Chrome 80 and Safari 14: fails the build on CSS that they lack and the build cannot lower, and adds the script
// that tells a still older browser so.
import { readFileSync } from "node:fs";

const TOO_NEW = {
  "gap in a flex box (use a grid, or margins)": /\{(?=[^{}]*display:(inline-)?flex)[^{}]*[{;]?\b(row-|column-)?gap:/,
  "aspect-ratio": /[{;]aspect-ratio:/,
  inset: /[{;]inset(-[a-z-]+)?:/,
  "a logical shorthand": /[{;](margin|padding|border)-(inline|block):/,
  "a logical property that is lowered by language, not direction": /:lang\(ckb\)/,
  ":is, :has, :where or :dir": /:(is|has|where|dir)\(/,
  "a dynamic viewport or container unit": /\d([dsl]v[hw]|cq[whib])\b/,
  "color-mix": /color-mix\(/,
  "@container or @layer": /@(container|layer)/,
  "translate, rotate or scale as a property": /[{;](translate|rotate|scale):/,
  "overflow: clip": /overflow(-[xy])?:clip/,
};

export function oldPhones() {
  let script;
  return {
    name: "old-phones",
    buildStart() {
      const source = readFileSync(new URL("../src/old-browser.js", import.meta.url));
      script = this.getFileName(this.emitFile({ type: "asset", name: "old-browser.js", source }));
    },
    transformIndexHtml: () => [{ tag: "script", attrs: { src: `./${script}`, defer: true }, injectTo: "head-prepend" }],
    writeBundle(_options, bundle) {
      for (const { fileName, source } of Object.values(bundle).filter((file) => file.fileName.endsWith(".css"))) {
        for (const [feature, pattern] of Object.entries(TOO_NEW)) {
          const found = pattern.exec(source);
          if (!found) continue;
          const near = source.slice(Math.max(0, found.index - 60), found.index + 80);
          this.error(`${fileName} uses ${feature}, which old phones lack: …${near}…`);
        }
      }
    },
  };
}
