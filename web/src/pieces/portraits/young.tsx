/** The children and the teenagers. */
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
  OLIVE,
  type Relative,
  ROSE,
  roundGlasses,
  shape,
  smile,
  TEAL,
  WHEAT,
  WHITE,
} from "./parts";

export const pigtails: Relative = {
  skin: FAIR,
  brows: BROWN,
  child: true,
  behind: shape("M32 34C14 20 4 46 14 62c2-10 12-10 16-20zm36 0c18-14 28 12 18 28-2-10-12-10-16-20z", BROWN),
  before: [
    shape("M28 52c-6-38 50-38 44 0-3-8-15-8-22-17-7 9-19 9-22 17z", BROWN),
    line("M26 38h0m6-7h0m42 7h0m-6-7h0", ROSE, 9),
    laugh,
  ],
};

export const spikyHair: Relative = {
  skin: WHEAT,
  brows: DARK,
  child: true,
  before: [
    shape("M29 48l-7-17 8 1-1-13 10 5 4-13 8 10 9-10 2 13 11-5-3 13 8 0-7 16-5-10H34z", DARK),
    line("M36 57h0m4 2h0m20 0h0m4-2h0", "#a8663f", 1.8),
    laugh,
    line("M30 86h40M27 94h46", WHITE, 3.5),
  ],
};

export const baby: Relative = {
  skin: FAIR,
  brows: "#c99468",
  child: true,
  before: [
    line("M49 33c-8-8-3-16 4-15s5 9-1 8", BROWN, 3.5),
    shape("M35 72q15 6 30 0c6 26-36 26-30 0z", WHITE),
    line("M46 63h8", "#1669b0", 10),
    line("M50 64a4.5 4.5 0 1 0 .1 0", GOLD, 2.5),
  ],
};

export const schoolgirl: Relative = {
  skin: WHEAT,
  brows: DARK,
  child: true,
  before: [
    shape("M31 43c0-17 38-17 38 0q-19-7-38 0z", DARK),
    shape(
      "M50 20c-26 0-29 26-26 44l-5 17q31 22 62 0l-5-17c3-18 0-44-26-44zm0 12c26 0 26 38 0 39-26-1-26-39 0-39z",
      "#f7b9cf",
    ),
    line("M27 36h0m7-9h0m10-5h0m12 0h0m10 5h0m7 9h0", WHITE, 11),
    line("M27 36h0m7-9h0m10-5h0m12 0h0m10 5h0m7 9h0", ROSE, 4),
    smile,
  ],
};

export const sidewaysCap: Relative = {
  skin: DEEP,
  brows: DARK,
  child: true,
  before: [
    shape("M29 50V38h42v12l-5-9H34z", DARK),
    shape("M28 39c-1-30 45-30 44 0z", "#c62238"),
    shape("M42 39c0-26 16-26 16 0z", WHITE),
    line("M30 38h42q9 0 16-4", "#7d1222", 6),
    laugh,
  ],
};

export const bob: Relative = {
  skin: FAIR,
  brows: DARK,
  child: true,
  before: [
    shape("M22 68c-8-62 64-62 56 0q-6 3-11 0 3-12 0-25H33q-3 13 0 25-5 3-11 0z", DARK),
    shape("M50 22L33 10v20zl17-12v20z", "#1669b0"),
    line("M50 22h0", GOLD, 7),
    collar(WHITE),
    smile,
  ],
};

export const bobbleHat: Relative = {
  skin: OLIVE,
  brows: BROWN,
  child: true,
  before: [
    shape("M28 38c0-28 44-28 44 0l3 22q-5 5-9-1V40H34v19q-4 6-9 1z", TEAL),
    line("M29 37q21-5 42 0M50 13h0", WHITE, 7),
    line("M50 12h0", ROSE, 15),
    line("M36 74q14 6 28 0m-5 3 3 14", ROSE, 8),
    line("M50 63v1", "#8c2a2a", 6),
  ],
};

export const headphones: Relative = {
  skin: OLIVE,
  brows: DARK,
  before: [
    shape("M29 48c-5-34 46-36 42 0l-5-12c-8 6-20 2-22 0q-8 2-15 12z", BROWN),
    line("M24 48c-4-44 56-44 52 0", DARK, 5),
    line("M26 47v9m48-9v9", ROSE, 12),
    line("M45 63q6 3 11-2", "#8c3b2e", 2),
    line("M34 78q16 14 32 0M44 86v9m12-9v9", WHITE, 2.5),
  ],
};

export const braid: Relative = {
  skin: OLIVE,
  brows: DARK,
  behind: line("M50 48h0", DARK, 50),
  before: [
    shape("M29 54c-8-44 52-44 43 4-4-8-8-16-12-23-6 7-26 5-31 19z", DARK),
    line("M72 58h0m0 9h0m-2 9h0m-3 8h0", DARK, 13),
    line("M61 90l7 2", ROSE, 5),
    line("M31 33h0m5-4h0m0 8h0m4-4h0", WHITE, 6),
    line("M35.5 33h0M30 60h0", GOLD, 4),
    laugh,
  ],
};

export const ponytail: Relative = {
  skin: WHEAT,
  brows: "#8a3c1a",
  behind: [ears(WHEAT), shape("M56 24c4-22 34-14 30 14-1 12-2 18 2 26-18-2-12-24-20-32z", "#a8481c")],
  before: [
    shape("M29 49c-5-36 47-36 42 0-2-14-16-15-26-14q-13 1-16 14z", "#a8481c"),
    line("M58 21l8 6", GOLD, 5),
    roundGlasses("#145a2a"),
    smile,
  ],
};
