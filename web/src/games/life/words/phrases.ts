/** Fills the blanks of a phrase, such as `{title}`. It is one pass, so braces in a name or a title stay as they are. */
export const fill = (phrase: string, blanks: Readonly<Record<string, string>>): string =>
  phrase.replace(/\{(.+?)\}/g, (blank, name: string) => blanks[name] ?? blank);

/** One of several ways to say a thing. With no `wording`, nothing is said. */
export const oneOf = (wording: number | null, ...ways: string[]): string =>
  wording === null ? "" : (ways[wording % ways.length] as string);

export const sentences = (...parts: (string | false)[]): string => parts.filter(Boolean).join(" ");
