import { LEVELS } from "../generated/constants";
import { words } from "../words";

const OFFERED = [...LEVELS].sort((one, other) => Number(one === "random") - Number(other === "random"));

/** The bots' levels with their names, `random` last. */
export const levelChoices = () => OFFERED.map((level) => [level, words().lobby.levels[level]] as const);
