/** One row of faces to choose from, with all the others a tap away. */
import { useId, useState } from "preact/hooks";
import { PORTRAITS } from "../generated/constants";
import { Portrait } from "../pieces/portrait";
import { Sheet } from "../pieces/sheet";
import { words } from "../words";
import { namesOfFace } from "../words/faces";
import { number } from "../words/grammar";
import "./face-picker.css";

const IN_THE_ROW = 4;
/** From the youngest to the oldest, so that everyone finds their own kind together. */
const BY_AGE = [
  14, 25, 6, 7, 21, 18, 17, 9, 26, 13, 23, 16, 0, 2, 8, 12, 28, 22, 24, 27, 19, 1, 3, 4, 10, 20, 15, 29, 5, 11,
];
/** The row begins with a woman, a man, a child and a grandparent. */
const OFFERED = [...new Set([0, 2, 6, 4, 8, 12, 7, 5, ...Array(PORTRAITS).keys()])];

/** With more people than faces, they are all free again. */
export function freeFaces(taken: readonly number[]): number[] {
  const free = OFFERED.filter((index) => !taken.includes(index));
  return free.length > 0 ? free : OFFERED;
}

interface FacePickerProps {
  label: string;
  chosen: number;
  taken: readonly number[];
  choose(portrait: number): void;
}

export function FacePicker({ label, chosen, taken, choose }: FacePickerProps) {
  const say = words().person;
  const group = useId();
  const [open, setOpen] = useState(false);
  const [first, setFirst] = useState(chosen);
  const free = freeFaces(taken);
  // A tap in the row must not move it, so only a choice from outside it goes to the front.
  const offered = [...new Set([first, ...free])].filter((index) => free.includes(index)).slice(0, IN_THE_ROW);
  const row = offered.includes(chosen) ? offered : [chosen, ...offered].slice(0, IN_THE_ROW);

  function pick(portrait: number) {
    choose(portrait);
    setFirst(portrait);
    setOpen(false);
  }

  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div class="portraits">
        {row.map((index) => (
          <label key={index}>
            <input
              type="radio"
              name={group}
              aria-label={namesOfFace(index)[0]}
              checked={index === chosen}
              onChange={() => choose(index)}
            />
            <Portrait index={index} />
          </label>
        ))}
        <button
          type="button"
          class="more-faces"
          data-testid="more-faces"
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          <span dir="ltr">+{number(PORTRAITS - row.length)}</span>
          <span class="unseen">{say.more}</span>
        </button>
      </div>
      {open && (
        <Sheet title={label} onClose={() => setOpen(false)}>
          <div class="all-faces">
            {BY_AGE.map((index) => (
              <button
                key={index}
                type="button"
                data-testid={`face-${index}`}
                aria-label={namesOfFace(index)[0]}
                aria-pressed={index === chosen}
                disabled={!free.includes(index)}
                onClick={() => pick(index)}
              >
                <Portrait index={index} />
              </button>
            ))}
          </div>
        </Sheet>
      )}
    </fieldset>
  );
}
