/** Where the cards of a hand lie, in a box that keeps its size however many they are. */
import type { Room } from "./room";

export interface Fan {
  width: number;
  height: number;
  /** One bent row, two straight ones, or more, whose cards are too `squat` for a title. None covers another. */
  shape: "arc" | "rows" | "squat";
  /** From the middle of the box's top edge to that of each card's. */
  places: { x: number; y: number; turn: number }[];
}

const TARGET_PX = 44;
const GAP_PX = 4;
/** A card's height in widths: as it is printed, and the limits within which it is made to fit. */
const SHAPE = 1.4;
const SLIMMEST = 1.65;
const STOUTEST = 1.2;
/** Kept free round a single row, which bends and whose cards rise. */
const BEND_PX = 10;

function rowsFor(cards: number, room: Room): number {
  const inOneRow = (room.width - BEND_PX) / cards - GAP_PX >= Math.max(TARGET_PX, room.height / 3);
  return inOneRow ? 1 : Math.max(2, Math.ceil(cards / Math.max(1, Math.floor(room.width / TARGET_PX))));
}

export function fan(cards: number, room: Room): Fan {
  const rows = rowsFor(cards, room);
  const inRow = Math.ceil(cards / rows);
  const slot = {
    width: (room.width - (rows === 1 ? BEND_PX : 0)) / inRow,
    height: rows === 1 ? room.height - 3.5 * BEND_PX : room.height / rows,
  };
  // The gap between cards gives way before a card is smaller than a thumb.
  const within = (length: number) => Math.max(length - GAP_PX, Math.min(length, TARGET_PX));
  const widest = Math.max(TARGET_PX, within(slot.height) / (rows === 1 ? SHAPE : STOUTEST));
  const width = Math.min(within(slot.width), rows > 2 ? room.height / 3 : widest);
  const height = Math.min(within(slot.height), width * SLIMMEST);
  const across = Math.min(slot.width, width + GAP_PX);
  const down = Math.min(slot.height, height + GAP_PX);
  const top = (room.height - height - (rows - 1) * down) / 2;

  const places = Array.from({ length: cards }, (_, index) => {
    const row = Math.floor(index / inRow);
    const offset = (index % inRow) - (Math.min(inRow, cards - row * inRow) - 1) / 2;
    const bend = rows === 1 ? offset / Math.max(2, inRow / 2) : 0;
    return { x: offset * across, y: top + row * down + bend * bend * BEND_PX, turn: bend * 6 };
  });
  return { width, height, shape: rows > 2 ? "squat" : rows === 1 ? "arc" : "rows", places };
}
