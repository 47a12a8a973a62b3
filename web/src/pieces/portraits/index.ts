/** Every face, by its number. Numbers are stored, so a new face goes at the end, with a name in words/faces.ts. */
import { FIRST } from "./first";
import * as grown from "./grown";
import * as old from "./old";
import type { Drawing } from "./parts";
import * as young from "./young";

/** In rows of six, each row dressed as the first: red, yellow, green, blue, purple and white. */
const ROWS = [
  [young.pigtails, young.spikyHair, grown.looseShawl, young.headphones, old.bun, old.feltCap],
  [grown.tie, young.braid, young.baby, old.floweredChador, grown.curls, young.schoolgirl],
  [young.sidewaysCap, grown.kerchief, old.brimmedHat, young.bob, grown.sunglasses, grown.student],
  [grown.coins, young.bobbleHat, young.ponytail, grown.greyingBeard, grown.wrappedScarf, old.poet],
];

export const DRAWINGS: readonly Drawing[] = [
  ...FIRST,
  ...ROWS.flatMap((row) =>
    row.map((relative, column) => {
      const { wall, dress } = FIRST[column] as Drawing;
      return { wall, dress, ...relative };
    }),
  ),
];
