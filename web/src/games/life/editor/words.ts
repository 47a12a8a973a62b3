import { catalogue } from "../../../words/language";

export type EditorWords = typeof import("./en").default;
export const editorWords = catalogue<EditorWords>({ en: () => import("./en"), fa: () => import("./fa") });
