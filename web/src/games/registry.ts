import clue from "./clue/cover";
import type { Cover } from "./contract";
import life from "./life/cover";
import moth from "./moth/cover";

export const covers: readonly Cover[] = [clue, life, moth];

export const coverOf = (id: string): Cover | undefined => covers.find((cover) => cover.id === id);
