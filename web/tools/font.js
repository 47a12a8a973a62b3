// Cuts Vazirmatn down to the letters of Persian and its neighbours, and of western Europe. look/base.css loads them.
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";

const source = new URL("../node_modules/vazirmatn/fonts/variable/Vazirmatn[wght].ttf", import.meta.url);
const folder = new URL("../src/generated/", import.meta.url);

const span = (first, last) => String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));

const SUBSETS = {
  persian: [
    " !()+-./:«»·×…−%\u00a0\u200c\u200d\u200e\u200f،؛؟پچژکگیۀەێۆڕڵڤھ\u0670",
    span(0x621, 0x655),
    span(0x660, 0x66c),
    span(0x6f0, 0x6f9),
  ],
  latin: [span(0x20, 0x7e), "–—‘’“”•"],
  accented: [span(0xc0, 0xff), "ıİğĞşŞ"],
};

const isFresh = (file) => existsSync(file) && statSync(file).mtimeMs > statSync(new URL(import.meta.url)).mtimeMs;

export function font() {
  return {
    name: "font",
    async buildStart() {
      mkdirSync(folder, { recursive: true });
      for (const [name, letters] of Object.entries(SUBSETS)) {
        const file = new URL(`vazirmatn-${name}.woff2`, folder);
        if (isFresh(file)) continue;
        // Persian letters join by the font's features. Latin ones need only kerning, which halves the file.
        const keepFeatures = name === "persian" ? undefined : ["kern"];
        const options = { targetFormat: "woff2", keepFeatures, variationAxes: { wght: { min: 400, max: 900 } } };
        writeFileSync(file, await subsetFont(readFileSync(source), letters.join(""), options));
      }
    },
  };
}
