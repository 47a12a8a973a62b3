/** The grandparents. */
import {
  collar,
  DARK,
  ears,
  FAIR,
  GOLD,
  GREY,
  line,
  moustache,
  OLIVE,
  OPENING,
  parting,
  type Relative,
  roundGlasses,
  shape,
  smile,
  WHEAT,
  WHITE,
  wrinkles,
} from "./parts";

export const bun: Relative = {
  skin: FAIR,
  brows: GREY,
  behind: [line("M50 18h0", GREY, 23), line("M35 22l30-10", GOLD, 2.5)],
  before: [
    parting("#a9a3ad"),
    wrinkles,
    roundGlasses("#b0432b"),
    line("M30 60h0m40 0h0M38 80h0m5 5h0m7 2h0m7-2h0m5-5h0", WHITE, 5.5),
    smile,
  ],
};

export const feltCap: Relative = {
  skin: OLIVE,
  brows: WHITE,
  behind: ears(OLIVE),
  before: [
    shape("M12 100c2-15 12-21 24-23l4 23zm76 0c-2-15-12-21-24-23l-4 23z", "#4b3213"),
    shape("M30 38c-6 26 4 44 20 56 16-12 26-30 20-56l-4 19q-16-2-32 0z", WHITE),
    moustache("#c9c4c6"),
    shape("M29 37c-5-34 47-34 42 0q-21-5-42 0z", "#4b3213"),
  ],
};

export const floweredChador: Relative = {
  skin: WHEAT,
  brows: GREY,
  before: [
    parting("#d4d0d2"),
    shape(`M50 15C24 15 22 50 6 100h88C78 50 76 15 50 15z${OPENING}`, "#173a75"),
    line(
      "M50 22h0M35 28h0m30 0h0M26 50h0m48 0h0M24 66h0m52 0h0M35 74h0m30 0h0M26 84h0m48 0h0M42 88h0m16 0h0",
      "#ffd9e2",
      5,
    ),
    wrinkles,
    smile,
  ],
};

export const brimmedHat: Relative = {
  skin: WHEAT,
  brows: GREY,
  behind: [ears(WHEAT), line("M30 38v8m40-8v8", WHITE, 7)],
  before: [
    shape("M31 34l4-21q15 5 30 0l4 21z", DARK),
    line("M34 29h32", "#27803f", 4),
    line("M18 32q32 10 64 0", DARK, 6),
    wrinkles,
    collar(WHITE),
    moustache(WHITE),
  ],
};

export const poet: Relative = {
  skin: OLIVE,
  brows: WHITE,
  behind: shape(
    "M50 22c-12-12-30-2-27 14-9 10 0 20-8 32 8 8 20 4 35 2 15 2 27 6 35-2-8-12 1-22-8-32 3-16-15-26-27-14z",
    WHITE,
  ),
  before: [
    line("M43 34h14m-12 4h10", "#8f5732", 1.2),
    shape("M50 57c-12-4-16 6-16 16q10-2 16-9 6 7 16 9c0-10-4-20-16-16z", GREY),
    line("M36 79q14 8 28 0m-25 3-2 16", "#c62238", 8),
  ],
};
