/** What the faces are made of. A drawing is 100 units square, and a grown-up's head runs from y = 26 to 72. */
import type { ComponentChildren } from "preact";

export interface Drawing {
  wall: string;
  dress: string;
  skin: string;
  brows: string;
  /** A rounder head, with ears and larger eyes, on narrower shoulders. */
  child?: boolean;
  behind?: ComponentChildren;
  before: ComponentChildren;
}

/** A drawing without its dress and wall, which follow from its number. */
export type Relative = Omit<Drawing, "wall" | "dress">;

export const DARK = "#2a1a1c";
export const BROWN = "#6b3a22";
export const GREY = "#8b8491";
export const WHITE = "#fff";
export const GOLD = "#f2b53a";
export const ROSE = "#e0293f";
export const TEAL = "#17a398";
export const [FAIR, WHEAT, OLIVE, DEEP] = ["#f3c39c", "#e9b58f", "#dda377", "#b97d52"];

export const shape = (outline: string, colour: string) => <path d={outline} fill={colour} fill-rule="evenodd" />;

/** A stroke of no length, `M50 50h0`, is a dot. */
export const line = (course: string, colour: string, width: number) => (
  <path d={course} fill="none" stroke={colour} stroke-width={width} stroke-linecap="round" />
);

export const smile = line("M45 62q5 4 10 0", "#8c3b2e", 2);
export const lips = <path d="M44 62q3-3 6-1 3-2 6 1-6 7-12 0z" fill="#c0243a" />;
export const laugh = [shape("M42 60q8 2 16 0c-1 10-15 10-16 0z", "#8c2a2a"), line("M48 65.5h4", "#f08a8a", 3)];
export const wrinkles = line("M35 51l-2 2m32-2 2 2M42 58q-2 2-2 5m18-5q2 2 2 5", "#a8663f", 1.2);
export const ears = (skin: string) => line("M30 51v2m40-2v2", skin, 8);
export const collar = (colour: string) => shape("M41 73l9 10-9 6-7-12zm18 0-9 10 9 6 7-12z", colour);
export const moustache = (colour: string) => shape("M50 57c-8-2-13 3-14 9q9 0 14-4 5 4 14 4c-1-6-6-11-14-9z", colour);

export const roundGlasses = (colour: string) =>
  line("M33 50a7.5 7.5 0 1 0 15 0 7.5 7.5 0 1 0-15 0m15-1h4m0 1a7.5 7.5 0 1 0 15 0 7.5 7.5 0 1 0-15 0", colour, 2.4);

export const squareGlasses = (colour: string) => line("M32 45h15v10H33zm21 0h15l-1 10H53zm-6 3h6", colour, 2.8);

/** Parted in the middle, as it shows under a scarf or before a bun. */
export const parting = (colour: string) => shape("M29 50c-3-34 45-34 42 0-4-9-15-10-21-17-6 7-17 8-21 17z", colour);

/** The opening that a scarf leaves for the face. Add it to the scarf's outline. */
export const OPENING = "M50 29c25 0 25 39 0 43-25-4-25-43 0-43z";
