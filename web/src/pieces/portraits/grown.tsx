/** The parents, aunts and uncles. */
import {
  BROWN,
  collar,
  DARK,
  DEEP,
  ears,
  FAIR,
  GOLD,
  laugh,
  line,
  lips,
  moustache,
  OLIVE,
  OPENING,
  parting,
  type Relative,
  ROSE,
  shape,
  smile,
  squareGlasses,
  WHEAT,
  WHITE,
} from "./parts";

export const looseShawl: Relative = {
  skin: WHEAT,
  brows: DARK,
  before: [
    shape("M29 54c-6-40 48-40 42-2-3-8-8-12-12-18-8 8-26 6-30 20z", DARK),
    shape(
      "M50 15c-30 0-32 36-27 52l-5 16q30 20 64-2l-5-14c5-16 3-52-27-52zm0 9c28 0 27 44 0 50-27-6-28-50 0-50z",
      "#1f8f63",
    ),
    line("M25 70q22 20 52-2M30 84q24 8 48-6", "#bfe8c4", 2.5),
    lips,
  ],
};

export const tie: Relative = {
  skin: OLIVE,
  brows: DARK,
  behind: ears(OLIVE),
  before: [
    shape("M29 48c-6-18 2-24 8-24 12-12 42-6 34 24l-5-13q-14 4-26-3-8 4-11 16z", DARK),
    moustache(DARK),
    collar(WHITE),
    shape("M46 82h8l-2 5 4 13H44l4-13z", DARK),
  ],
};

export const curls: Relative = {
  skin: DEEP,
  brows: DARK,
  behind: line("M26 62h0m-5-14h0m4-15h0m11-10h0m14-3h0m14 3h0m11 10h0m4 15h0m-5 14h0", DARK, 22),
  before: [
    line("M34 34h0m10-5h0m12 0h0m10 5h0", DARK, 14),
    line("M29 58a6 6 0 1 0 .1 0M71 58a6 6 0 1 0 .1 0", GOLD, 2.6),
    lips,
  ],
};

export const kerchief: Relative = {
  skin: FAIR,
  brows: BROWN,
  before: [
    parting(BROWN),
    shape(`M50 15C16 22 18 66 48 77L32 88l11 5 7-13 7 13 11-5-16-11c30-11 32-55-2-62z${OPENING}`, "#d9571e"),
    line("M50 22h0m-13 5h0m26 0h0M29 40h0m42 0h0M28 54h0m44 0h0M41 87h0m18 0h0", WHITE, 4.5),
    laugh,
  ],
};

export const sunglasses: Relative = {
  skin: WHEAT,
  brows: DARK,
  behind: ears(WHEAT),
  before: [
    line("M40 33q4-4 10-4", "#fbe0c8", 2.5),
    shape("M30 45h40l-2 9q-8 6-15 0l-3-5-3 5q-7 6-15 0z", DARK),
    shape("M40 62q10-7 20 0c2 20-22 20-20 0z", DARK),
    shape("M44 63h12q-6 6-12 0z", WHITE),
    line("M38 79q12 16 24 0", GOLD, 2.5),
  ],
};

export const student: Relative = {
  skin: FAIR,
  brows: BROWN,
  behind: ears(FAIR),
  before: [
    line("M31 35h0m4-10h0m10-5h0m11 0h0m9 5h0m4 10h0M44 29h12", BROWN, 14),
    squareGlasses(DARK),
    line("M39 77q11 6 22 0", "#34495e", 9),
    smile,
  ],
};

export const coins: Relative = {
  skin: OLIVE,
  brows: DARK,
  behind: shape("M28 26C16 50 16 70 8 86h84c-8-16-8-36-20-60z", "#f08a24"),
  before: [
    line("M31 40q-5 20 1 42m37-42q5 20-1 42", DARK, 7),
    shape("M26 36l4-19q20-6 40 0l4 19q-24-6-48 0z", "#8f1428"),
    line("M29 38h0m8-2h0m9-1h0m8 0h0m9 1h0m8 2h0M42 84h0m8 4h0m8-4h0", GOLD, 6.5),
    lips,
  ],
};

export const greyingBeard: Relative = {
  skin: DEEP,
  brows: DARK,
  behind: ears(DEEP),
  before: [
    shape("M29 48c-7-36 49-36 42 0l-6-16q-15 6-30 0z", DARK),
    shape("M30 44c-2 24 10 32 20 32s22-8 20-32l-4 13-8 2q-8-3-16 0l-8-2z", "#d4d0d2"),
    moustache(DARK),
    line("M46 67q4 2 8 0", "#8c3b2e", 2),
    collar("#bfe3f2"),
  ],
};

export const wrappedScarf: Relative = {
  skin: FAIR,
  brows: DARK,
  before: [
    shape("M30 39c2-18 38-18 40 0q-20-8-40 0z", WHITE),
    shape(`M50 18c-28 0-29 36-21 52l-2 10q16 12 32 8l3 12h16l-7-30c8-16 7-52-21-52z${OPENING}`, "#3f2066"),
    line("M33 76q22 6 36-10", "#b995e0", 2.5),
    squareGlasses(ROSE),
    smile,
  ],
};
