/** Changes to a deck, and the deck as a file. Whether it can be played is for the table to say. */
import type { Card, Deck, Goal } from "../../../generated/life";

export type Item = Card | Goal;

export const isCard = (item: Item): item is Card => "type" in item;

/** In the order of a file's rows. */
export const itemsOf = (deck: Deck): Item[] => [...deck.cards, ...deck.goals];

export const find = (deck: Deck, id: string): Item | undefined => itemsOf(deck).find((item) => item.id === id);

export const isSame = (one?: Item, other?: Item): boolean => JSON.stringify(one) === JSON.stringify(other);

/** Such an id is also what a spreadsheet's new row is given. */
export const isOwn = (item: Item): item is Card => isCard(item) && /^card-\d+$/.test(item.id);

/** What a family's own card can be. Each is like the plainest such card of our deck. */
export const SORTS = {
  family: { type: "family", icons: ["heart"], salary: 0, cost: 0, picture: "red-heart" },
  pet: { type: "family", icons: ["pet"], salary: 0, cost: 0, picture: "paw-prints" },
  career: { type: "career", icons: ["work"], salary: 2, cost: 0, picture: "briefcase" },
  house: { type: "house", icons: ["home"], salary: 0, cost: 1, picture: "house" },
  adventure: { type: "adventure", icons: ["travel"], salary: 0, cost: 0, picture: "luggage" },
} satisfies Record<string, Partial<Card>>;

export type Sort = keyof typeof SORTS;

const PLAIN = { needs: null, effect: null, affects: null, everyone: false };

export const sortOf = (card: Card): Sort | undefined =>
  (Object.keys(SORTS) as Sort[]).find((sort) => isSame(card, { ...asSort(card, sort), picture: card.picture }));

/** A picture that was chosen stays. One that came with the old sort goes with it. */
export function asSort(card: Card, sort: Sort): Card {
  const wasChosen = Object.values(SORTS).every(({ picture }) => picture !== card.picture);
  return { ...card, ...PLAIN, ...SORTS[sort], ...(wasChosen && { picture: card.picture }) };
}

export function newCard(deck: Deck): Card {
  let number = 1;
  while (find(deck, `card-${number}`)) number++;
  return { id: `card-${number}`, title_fa: "", title_en: "", ...SORTS.family, ...PLAIN };
}

/** Marks of direction and half-spaces alone make no title. */
export const isBlank = (title: string): boolean => !/[^\s\p{Cf}]/u.test(title);

/** With the item in the place of the one that has its id, or else as the last card. */
export function withItem(deck: Deck, item: Item): Deck {
  if (!find(deck, item.id)) return { ...deck, cards: [...deck.cards, item as Card] };
  const swap = <Kind extends Item>(other: Kind) => (other.id === item.id ? (item as Kind) : other);
  return { cards: deck.cards.map(swap), goals: deck.goals.map(swap) };
}

export const without = (deck: Deck, id: string): Deck => ({
  ...deck,
  cards: deck.cards.filter((card) => card.id !== id),
});

/** A spreadsheet would run such text, unless an apostrophe is first. The table's reader takes the apostrophe away. */
const FORMULA = /(^|[;؛])(?=['"\s]*[=+\-@＝＋－＠])/g;

function cell(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "";
  const text = Array.isArray(value) ? value.join(" ") : String(value ?? "");
  return text && `"${text.replace(FORMULA, "$1'").replace(/"/g, '""')}"`;
}

/** As CSV, with the mark by which Excel knows UTF-8. */
export function fileOf(deck: Deck): string {
  const rows: Record<string, unknown>[] = itemsOf(deck).map((item) => ({ type: "goal", ...item }));
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const lines = [columns, ...rows.map((row) => columns.map((column) => cell(row[column])))];
  return `\ufeff${lines.map((line) => `${line.join(",")}\r\n`).join("")}`;
}

export const itemInRow = (deck: Deck, row: number): Item | undefined => itemsOf(deck)[row - 2];
