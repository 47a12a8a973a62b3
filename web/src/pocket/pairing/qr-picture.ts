import { generate } from "lean-qr";
import { toSvgSource } from "lean-qr/extras/svg";

export const qrSvg = (text: string): string => toSvgSource(generate(text), { on: "#000", off: "#fff" });
