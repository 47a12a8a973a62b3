/** Reads a QR code from a picture: with the browser's own detector where that works, and otherwise with jsQR. */
import { generate } from "lean-qr";

export type QrReader = (picture: HTMLCanvasElement) => Promise<string | undefined>;

declare const BarcodeDetector: new (options: {
  formats: string[];
}) => { detect(picture: HTMLCanvasElement): Promise<{ rawValue: string }[]> };

const SAMPLE = "DOREHAMI";
const SAMPLE_PIXELS = 232;
const PATIENCE_MS = 2000;

function samplePicture(): HTMLCanvasElement {
  const [small, large] = [document.createElement("canvas"), document.createElement("canvas")];
  generate(SAMPLE).toCanvas(small, { on: [0, 0, 0], off: [255, 255, 255] });
  large.width = large.height = SAMPLE_PIXELS;
  const context = large.getContext("2d") as CanvasRenderingContext2D;
  context.imageSmoothingEnabled = false;
  context.drawImage(small, 0, 0, SAMPLE_PIXELS, SAMPLE_PIXELS);
  return large;
}

/** On Android it needs a part of Google's services, and without that it finds nothing. So it is tried on a sample. */
async function browsersReader(): Promise<QrReader | undefined> {
  const detector = new BarcodeDetector({ formats: ["qr_code"] });
  const read: QrReader = async (picture) => (await detector.detect(picture))[0]?.rawValue;
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([read(samplePicture()), tooLate])) === SAMPLE ? read : undefined;
}

async function librarysReader(): Promise<QrReader> {
  const { default: jsQr } = await import("jsqr");
  return async (picture) => {
    const { width, height } = picture;
    const { data } = (picture.getContext("2d") as CanvasRenderingContext2D).getImageData(0, 0, width, height);
    return jsQr(data, width, height, { inversionAttempts: "dontInvert" })?.data;
  };
}

export const loadQrReader = async (): Promise<QrReader> =>
  (await browsersReader().catch(() => undefined)) ?? librarysReader();
