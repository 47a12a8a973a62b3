/**
 * `import cat from "picture:cat"`: a picture for `<Picture>`, inside the chunk that imports it. Its name is that of a
 * file in a game's `drawings/`, or else of a Fluent Emoji.
 */
declare module "picture:*" {
  const address: string;
  export default address;
}

/** `import all from "pictures:./names.txt"`: the pictures named in a file, each fetched only when it is shown. */
declare module "pictures:*" {
  const addresses: Readonly<Record<string, string>>;
  export default addresses;
}

/** `import all from "deck-pictures:./deck.csv"`: those in its `picture` column, inside the chunk that imports them. */
declare module "deck-pictures:*" {
  const addresses: Readonly<Record<string, string>>;
  export default addresses;
}

/** `import gear from "icon:gear-fill"`: a Phosphor icon for `<Icon>`, drawn in the colour of the text. */
declare module "icon:*" {
  const paths: readonly string[];
  export default paths;
}

declare module "virtual:licences" {
  const address: string;
  export default address;
}
