import { catalogue } from "../../words/language";

export type Words = typeof import("./en").default;

export const words = catalogue<Words>({ en: () => import("./en"), fa: () => import("./fa") });
