import { Choice } from "../../pieces/fields";
import { number } from "../../words/grammar";
import type { OptionsProps } from "../contract";
import type { Life } from "./types";
import { words } from "./words";

const USUAL_SECONDS = 4;

export function Options({ options, change }: OptionsProps<Life>) {
  const say = words().options;
  const seconds = options.insurance_seconds ?? USUAL_SECONDS;
  const offered = [...new Set([USUAL_SECONDS, 6, 10, 20, seconds])].sort((one, other) => one - other);
  return (
    <Choice<number>
      label={say.insurance}
      note={say.insuranceNote}
      among={offered.map((value) => [value, number(value)])}
      value={seconds}
      onChange={(chosen) => change({ ...options, insurance_seconds: chosen })}
    />
  );
}
