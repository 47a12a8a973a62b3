/** All that a phone needs of side tables, in one download. */
import "./sides.css";

export { AtSide } from "./at-side";
export { DealEveryone, WhatNextAtSide } from "./next-deal";
export { Overview } from "./overview";
export { Tables, TablesButton } from "./tables";
