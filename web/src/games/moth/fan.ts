/** Where the cards of a hand lie, in a box that keeps its size however many they are. */
import type { Room } from "./room";

export interface Fan {
  width: number;
  height: number;
  /** In `rows` the lower cards cover the feet of the upper; `squat` ones are cut short, and cover nothing. */
  shape: "arc" | "rows" | "squat";
  /** From the middle of the box's top edge to that of each card's. */
  places: { x: number; y: number; turn: number }[];
}

const TARGET_PX = 44;
const SHAPE = 1.4;
/** The share of a card that is never covered, across and down, so that a tap on its middle reaches it. */
const SHOWN = 0.62;
const GAP_PX = 4;
/** Kept free round a single row, which bends and whose cards rise. */
const BEND_PX = 10;

export function fan(cards: number, room: Room): Fan {
  const mostInRow = Math.max(1, Math.floor(room.width / TARGET_PX));
  const inOneRow = (cards - 1) * TARGET_PX + room.height / 2 + BEND_PX <= room.width;
  const rows = inOneRow ? 1 : Math.max(2, Math.ceil(cards / mostInRow));
  const inRow = Math.ceil(cards / rows);
  const span = room.width - (rows === 1 ? BEND_PX : 0);
  const squat = rows > 2;

  const tallest = rows === 1 ? room.height - 2.5 * BEND_PX : room.height / (1 + SHOWN);
  const widest = Math.min(span / (1 + (inRow - 1) * SHOWN), span - (inRow - 1) * TARGET_PX);
  const width = Math.min(tallest / SHAPE, squat ? span / inRow : widest);
  const height = squat ? Math.min(width * SHAPE, room.height / rows) : width * SHAPE;
  const across = Math.min(width + GAP_PX, (span - width) / Math.max(1, inRow - 1));
  const down = Math.min(height + GAP_PX, (room.height - height) / Math.max(1, rows - 1));
  const top = (room.height - height - (rows - 1) * down) / 2;

  const places = Array.from({ length: cards }, (_, index) => {
    const row = Math.floor(index / inRow);
    const offset = (index % inRow) - (Math.min(inRow, cards - row * inRow) - 1) / 2;
    const bend = rows === 1 ? offset / Math.max(2, inRow / 2) : 0;
    return { x: offset * across, y: top + row * down + bend * bend * BEND_PX, turn: bend * 6 };
  });
  return { width, height, shape: squat ? "squat" : rows === 1 ? "arc" : "rows", places };
}
