// Turns the JSON Schemas that `make types` writes into TypeScript.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const folder = new URL("../src/generated/", import.meta.url);

/** The generator knows only the older way to write a tuple, and would spell out every length of a bounded list. */
function olderDraft(_key, node) {
  if (node?.type !== "array") return node;
  const { prefixItems, minItems, maxItems, ...list } = node;
  return prefixItems ? { ...list, items: prefixItems, minItems, maxItems } : list;
}

for (const file of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
  const { $defs } = JSON.parse(readFileSync(new URL(file, folder), "utf8"), olderDraft);
  const properties = Object.fromEntries(Object.keys($defs).map((name) => [name, { $ref: `#/$defs/${name}` }]));
  const types = await compile({ type: "object", properties, $defs }, "Definitions", { additionalProperties: false });
  writeFileSync(new URL(file.replace(".json", ".ts"), folder), types);
}
