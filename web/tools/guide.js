// Turns a page of the docs into a module, so that the host's guide is written once. src/screens/guide/text.d.ts has its shape.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { marked } from "marked";

const DOCS = new URL("../../docs/", import.meta.url);

function parts(markdown) {
  const html = marked.parse(markdown.replace(/^<\/?div.*$/gm, "")).replaceAll("<img ", '<img loading="lazy" ');
  const [, title, introduction, ...rest] = html.replaceAll("&#39;", "'").split(/<h[12]>(.*?)<\/h[12]>/);
  const sections = rest.flatMap((heading, index) => (index % 2 ? [] : [{ heading, html: rest[index + 1] }]));
  return { title, introduction, sections };
}

export function guide() {
  return {
    name: "guide",
    resolveId: (id) => (id.startsWith("guide:") ? `\0${id.replace(/\.md$/, "")}` : undefined),
    load(id) {
      if (!id.startsWith("\0guide:")) return;
      const text = readFileSync(new URL(`${id.slice("\0guide:".length)}.md`, DOCS), "utf8");
      const imports = [];
      // Each picture becomes an import, which Vite turns into the address of its copy.
      const code = JSON.stringify(parts(text)).replace(/pictures\/[\w/-]+\.webp/g, (path) => {
        imports.push(`import picture${imports.length} from ${JSON.stringify(fileURLToPath(new URL(path, DOCS)))};`);
        return `" + picture${imports.length - 1} + "`;
      });
      return `${imports.join("\n")}\nexport default ${code};`;
    },
  };
}
