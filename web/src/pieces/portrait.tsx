import { render } from "preact";
import { classes } from "./classes";
import { DRAWINGS } from "./portraits";
import { DARK, type Drawing, line } from "./portraits/parts";
import "./picture.css";

function Figure({ behind, dress, skin, brows, child, before }: Drawing) {
  return (
    <>
      {behind}
      <path d={child ? "M22 100c1-17 11-26 28-26s27 9 28 26z" : "M12 100c2-17 16-24 38-24s36 7 38 24z"} fill={dress} />
      <path d={child ? "M44 64h12v11q-6 7-12 0z" : "M42 64h16v13q-8 10-16 0z"} fill={skin} />
      <path d={child ? "M44 68h12v5q-6 3-12 0z" : "M42 66h16v6q-8 5-16 0z"} opacity=".12" />
      {child && line("M28 53v1m44-1v1", skin, 9)}
      <ellipse cx="50" cy={child ? 51 : 49} rx={child ? 21.5 : 20} ry={child ? 20 : 23} fill={skin} />
      <path d="M37 58h0M63 58h0" stroke="#e2574c" stroke-opacity=".28" stroke-width="8" stroke-linecap="round" />
      {child ? line("M41 51v1m18-1v1", DARK, 6) : line("M41.5 49.5v1M58.5 49.5v1", DARK, 4.5)}
      {child ? line("M37 45q4-2 7-1m12 0q3-1 7 1", brows, 1.6) : line("M36 44q6-4 11 0m6 0q5-4 11 0", brows, 2.2)}
      {line("M48 56q2 2 4 0", "#a8663f", 1.6)}
      {before}
    </>
  );
}

const addresses = new Map<Drawing, string>();

/** A face as an image. Inline, each copy would add twenty elements to be styled, and a table shows dozens. */
export function addressOfFace(index: number): string {
  const drawing = DRAWINGS[index % DRAWINGS.length] as Drawing;
  const known = addresses.get(drawing);
  if (known) return known;
  const holder = document.createElement("div");
  render(
    // biome-ignore lint/a11y/noSvgWithoutTitle: it is the source of an image, and never in the page
    <svg viewBox="4 4 92 92" preserveAspectRatio="xMidYMid slice">
      <path d="M0 0h100v100H0z" fill={drawing.wall} />
      <g transform={drawing.child ? "translate(0 3)" : undefined}>
        <Figure {...drawing} />
      </g>
    </svg>,
    holder,
  );
  const source = new XMLSerializer().serializeToString(holder.firstChild as Node);
  const address = `data:image/svg+xml,${source.replace(/[%#]/g, encodeURIComponent)}`;
  addresses.set(drawing, address);
  return address;
}

/** One of the faces, as large as 1em unless it is styled. */
export function Portrait(props: { index: number; class?: string }) {
  // Not an `img`, which Chrome refuses to load while a page is being left, just when a shared phone is covered.
  const style = { backgroundImage: `url('${addressOfFace(props.index)}')` };
  return <svg class={classes("portrait", props.class)} viewBox="0 0 1 1" style={style} aria-hidden="true" />;
}
