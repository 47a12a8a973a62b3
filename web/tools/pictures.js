// Takes from the picture sets, and from the games' own drawings, only what the code imports. src/pictures.d.ts says how.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, resolve } from "node:path";

const require = createRequire(import.meta.url);

function find(setName, name) {
  const set = require(`@iconify-json/${setName}/icons.json`);
  const icon = set.icons[set.aliases?.[name]?.parent ?? name];
  if (!icon) throw new Error(`The set ${setName} has no picture called "${name}".`);
  return { width: set.width, height: set.height, ...icon };
}

const GAMES = new URL("../src/games/", import.meta.url);

function drawing(name) {
  const games = readdirSync(GAMES, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const file = games.map((game) => new URL(`${game.name}/drawings/${name}.svg`, GAMES)).find(existsSync);
  return file && readFileSync(file, "utf8").replace(/>\s+/g, ">");
}

function emoji(name) {
  const { width, height, body } = find("fluent-emoji-flat", name);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`;
}

const svg = (name) => drawing(name) ?? emoji(name);
const dataUrl = (name) => `data:image/svg+xml,${svg(name).replaceAll('"', "'").replace(/[%#]/g, encodeURIComponent)}`;
const outline = (name) => [...find("ph", name).body.matchAll(/ d="([^"]+)"/g)].map((path) => path[1]);

/** The cells under `picture` in a sheet that has no quoted cells. */
function pictureColumn(file) {
  const [header, ...rows] = readFileSync(file, "utf8").trim().split(/\r?\n/);
  const column = header.split(",").indexOf("picture");
  return rows.map((row) => row.split(",")[column]);
}

export function pictures() {
  return {
    name: "pictures",
    enforce: "pre",
    resolveId(id, importer) {
      if (/^(picture|icon):/.test(id)) return `\0${id}.js`;
      const [, kind, file] = /^(pictures|deck-pictures):(.*)/.exec(id) ?? [];
      if (kind) return `\0${kind}:${resolve(dirname(importer), file)}.js`;
    },
    load(id) {
      const [, kind, name] = /^\0(picture|icon|pictures|deck-pictures):(.*)\.js$/.exec(id) ?? [];
      if (kind === "picture") return `export default ${JSON.stringify(dataUrl(name))}`;
      if (kind === "icon") return `export default ${JSON.stringify(outline(name))}`;
      if (kind === "deck-pictures") {
        return `export default ${JSON.stringify(Object.fromEntries(pictureColumn(name).map((each) => [each, dataUrl(each)])))}`;
      }
      if (kind !== "pictures") return;
      const names = readFileSync(name, "utf8").match(/^[a-z0-9-]+/gm);
      // The pocket site fetches every file in advance, and one file is far quicker than a hundred.
      if (this.environment.config.mode === "pocket") {
        return `export default ${JSON.stringify(Object.fromEntries(names.map((each) => [each, dataUrl(each)])))}`;
      }
      const emit = (picture) => this.emitFile({ type: "asset", name: `${picture}.svg`, source: svg(picture) });
      const files = names.map((each) => [each, basename(this.getFileName(emit(each)))]);
      // They are in the same folder as the script, wherever that is served.
      return `export default Object.fromEntries(
        ${JSON.stringify(files)}.map(([name, file]) => [name, new URL(file, import.meta.url).href]))`;
    },
  };
}
