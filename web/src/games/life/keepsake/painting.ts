/** A life as one picture: its player, its cards and its biography, on paper in a carpet's border. */
import border from "../../../look/border.svg";
import { font, loadImage, type Pen, roundedBox, wrap } from "./canvas";

export interface Tile {
  title: string;
  picture: string;
  /** The names of two tokens: the card's colour, and that of the letters on it. */
  colours: readonly [string, string];
}

export interface Sitting {
  title: string;
  subtitle: string;
  portrait: string;
  tiles: readonly Tile[];
  paragraphs: readonly string[];
  signature: string;
}

const WIDTH = 1080;
const BORDER = 44;
const MARGIN = 96;
const INNER = WIDTH - 2 * MARGIN;
const HEAD = 400;
const FOOT = 150;
const PORTRAIT = 168;
const TILE = { width: 136, height: 190, gap: 12, most: 6, letters: 20, lines: 3 };
const TEXT = { size: 36, line: 64, gap: 22 };

const token = (name: string) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

function write(pen: Pen, text: string, x: number, y: number, width: number, face: string, colour: string): void {
  pen.font = face;
  pen.fillStyle = token(colour);
  pen.fillText(text, x, y, width);
}

/** The border is a sheet of three by three squares, as `border-image` takes it. */
function paintFrame(pen: Pen, sheet: HTMLImageElement | null, height: number): void {
  pen.fillStyle = token("card-teal");
  pen.fillRect(0, 0, WIDTH, height);
  const [columns, rows] = [Math.round(WIDTH / BORDER), Math.round(height / BORDER)];
  const [across, down] = [WIDTH / columns, height / rows];
  const part = (index: number, count: number) => (index === 0 ? 0 : index === count - 1 ? 2 : 1);
  for (let row = 0; sheet && row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const [x, y] = [part(column, columns), part(row, rows)];
      if (x === 1 && y === 1) continue;
      pen.save();
      pen.beginPath();
      pen.rect(Math.floor(column * across), Math.floor(row * down), Math.ceil(across), Math.ceil(down));
      pen.clip();
      pen.drawImage(sheet, (column - x) * across, (row - y) * down, 3 * across, 3 * down);
      pen.restore();
    }
  }
  pen.fillStyle = token("ivory");
  pen.fillRect(across, down, WIDTH - 2 * across, height - 2 * down);
}

function paintHead(pen: Pen, sitting: Sitting, portrait: HTMLImageElement | null): void {
  const [left, top] = [(WIDTH - PORTRAIT) / 2, BORDER + 32];
  roundedBox(pen, left - 7, top - 7, PORTRAIT + 14, PORTRAIT + 14, PORTRAIT / 2 + 7);
  pen.fillStyle = token("saffron");
  pen.fill();
  pen.save();
  roundedBox(pen, left, top, PORTRAIT, PORTRAIT, PORTRAIT / 2);
  pen.clip();
  if (portrait) pen.drawImage(portrait, left, top, PORTRAIT, PORTRAIT);
  pen.restore();
  write(pen, sitting.title, WIDTH / 2, HEAD - 100, INNER, font(58, 900), "soot");
  write(pen, sitting.subtitle, WIDTH / 2, HEAD - 40, INNER, font(32, 700), "card-teal");
}

function paintTile(pen: Pen, tile: Tile, picture: HTMLImageElement | null, left: number, top: number): void {
  const { width, height, letters } = TILE;
  const niche = width - 14;
  roundedBox(pen, left, top, width, height, 14);
  pen.fillStyle = token(tile.colours[0]);
  pen.fill();
  roundedBox(pen, left + 7, top + 7, niche, niche - 6, 9);
  pen.fillStyle = token("ivory");
  pen.fill();
  if (picture) pen.drawImage(picture, left + 20, top + 17, width - 40, width - 40);
  pen.font = font(letters, 700);
  const lines = wrap(pen, tile.title, niche).slice(0, TILE.lines);
  const middle = top + (niche + 3 + height) / 2;
  for (const [index, line] of lines.entries()) {
    const y = middle + (index - (lines.length - 1) / 2) * (letters + 1);
    write(pen, line, left + width / 2, y, niche + 4, font(letters, 700), tile.colours[1]);
  }
}

/** The tiles' corners, in even rows that are centred and run the way that the language does. */
function layOut(tiles: number, way: 1 | -1): { places: [number, number][]; height: number } {
  const rows = Math.ceil(tiles / TILE.most);
  const inRow = Math.ceil(tiles / rows);
  const places = Array.from({ length: tiles }, (_, index): [number, number] => {
    const row = Math.floor(index / inRow);
    const offset = (index % inRow) - (Math.min(inRow, tiles - row * inRow) - 1) / 2;
    return [(WIDTH - TILE.width) / 2 + way * offset * (TILE.width + TILE.gap), HEAD + row * (TILE.height + TILE.gap)];
  });
  return { places, height: rows * (TILE.height + TILE.gap) };
}

export async function paint(sitting: Sitting): Promise<Blob> {
  const { tiles, paragraphs } = sitting;
  // A canvas does not wait for a font, and ours comes in one file for each alphabet.
  await document.fonts
    .load(font(TEXT.size), JSON.stringify([sitting.title, paragraphs, tiles.map(({ title }) => title)]))
    .catch(() => []);
  const addresses = [border, sitting.portrait, ...tiles.map(({ picture }) => picture)];
  const [sheet = null, portrait = null, ...pictures] = await Promise.all(addresses.map(loadImage));

  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d") as Pen;
  const isPersian = document.dir === "rtl";
  const grid = layOut(tiles.length, isPersian ? -1 : 1);
  pen.font = font(TEXT.size);
  const blocks = paragraphs.map((paragraph) => wrap(pen, paragraph, INNER));
  const textHeight = blocks.flat().length * TEXT.line + blocks.length * TEXT.gap;
  // Setting the size clears the pen.
  Object.assign(canvas, { width: WIDTH, height: HEAD + grid.height + textHeight + FOOT });
  Object.assign(pen, { direction: document.dir, textAlign: "center", textBaseline: "middle" });

  paintFrame(pen, sheet, canvas.height);
  paintHead(pen, sitting, portrait);
  for (const [index, [left, top]] of grid.places.entries()) {
    paintTile(pen, tiles[index] as Tile, pictures[index] ?? null, left, top);
  }
  write(pen, sitting.signature, WIDTH / 2, canvas.height - BORDER - 48, INNER, font(28, 700), "card-teal");
  pen.textAlign = isPersian ? "right" : "left";
  let y = HEAD + grid.height - TEXT.line / 2;
  for (const lines of blocks) {
    y += TEXT.gap;
    for (const line of lines) {
      y += TEXT.line;
      write(pen, line, isPersian ? WIDTH - MARGIN : MARGIN, y, INNER, font(TEXT.size), "soot");
    }
  }
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The canvas gave no picture."))), "image/png"),
  );
}
