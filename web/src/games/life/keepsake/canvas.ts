/** What a canvas lacks: images that are waited for, rounded boxes, and text that wraps. */

export type Pen = CanvasRenderingContext2D;

export const font = (size: number, weight = 400): string => `${weight} ${size}px Vazirmatn, sans-serif`;

/** Null for a picture that cannot be fetched, as on a link that is down. */
export function loadImage(address: string): Promise<HTMLImageElement | null> {
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => resolve(null);
    // Firefox draws nothing of an SVG that has no size of its own.
    image.src = address.replace(/<svg (?![^>]*width=)/, "<svg width='256' height='256' ");
  });
}

/** Makes the path, to be filled or clipped to. */
export function roundedBox(pen: Pen, x: number, y: number, width: number, height: number, radius: number): void {
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(x + width, y, x + width, y + height, radius);
  pen.arcTo(x + width, y + height, x, y + height, radius);
  pen.arcTo(x, y + height, x, y, radius);
  pen.arcTo(x, y, x + width, y, radius);
  pen.closePath();
}

/** Breaks at spaces, in the pen's present font. Each line is drawn whole, so the browser joins and orders its letters. */
export function wrap(pen: Pen, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines[lines.length - 1]} ${word}`;
    if (lines.length > 0 && pen.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
