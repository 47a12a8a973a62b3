import { catalogue } from "./language";

export type Words = typeof import("./en").default;

/** The words of everything but the games. */
export const words = catalogue<Words>({ en: () => import("./en"), fa: () => import("./fa") });
