import { useState } from "preact/hooks";
import { reducedMotion } from "../../browser/preferences";
import "./confetti.css";

const PIECES = 44;
const between = (least: number, most: number) => least + Math.random() * (most - least);

const scatter = () =>
  Array.from({ length: PIECES }, () => ({
    left: `${between(8, 88)}%`,
    "--drift": `${between(-5, 5)}vw`,
    "--spin": `${between(-900, 900)}deg`,
    animationDelay: `${between(0, 1400)}ms`,
    animationDuration: `${between(1900, 3200)}ms`,
  }));

/** It falls once over its positioned parent, and takes no tap. */
export function Confetti() {
  const [pieces] = useState(scatter);
  if (reducedMotion.value) return null;
  return (
    <div class="confetti" aria-hidden="true" data-testid="confetti">
      {pieces.map((style, index) => (
        <i key={index} style={style} />
      ))}
    </div>
  );
}
