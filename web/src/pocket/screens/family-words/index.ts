import { catalogue } from "../../../words/language";

export type Words = typeof import("./en").default;

/** What the pocket site says of a family, which lives on one phone. */
export const words = catalogue<Words>({ en: () => import("./en"), fa: () => import("./fa") });
