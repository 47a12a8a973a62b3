import { catalogue } from "../../words/language";

export type Words = typeof import("./en").default;

/** The words of the pocket site's front page, and its reasons. */
export const words = catalogue<Words>({ en: () => import("./en"), fa: () => import("./fa") });
