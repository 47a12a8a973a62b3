/** The pieces of each part of the runtime, in order. tools/runtime/plugin.js provides it. */
declare module "virtual:runtime" {
  export interface Piece {
    /** Its file in the site's `runtime/` folder, which is named after its content. */
    name: string;
    size: number;
    /** Its CRC-32. */
    crc: number;
  }
  export type Part = "decoder" | "wasm" | "scripts" | "standard" | "libraries" | "dorehami";
  const parts: Record<Part, Piece[]>;
  export default parts;
}
