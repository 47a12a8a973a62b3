import type { Settings } from "../../generated/moth";
import { Choice, Toggle } from "../../pieces/fields";
import { number } from "../../words/grammar";
import type { OptionsProps } from "../contract";
import type { Moth } from "./types";
import { words } from "./words";

const ROUNDS = [1, 2, 3];
const GENTLE: Settings = { reach_seconds: 4, mosquito_seconds: 5, cockroach_seconds: 4, reveal_seconds: 12 };

export function Options({ options, change }: OptionsProps<Moth>) {
  const say = words().options;
  return (
    <>
      <Toggle
        label={say.counting}
        note={say.countingNote}
        value={options.counting ?? false}
        onChange={(counting) => change({ ...options, counting })}
      />
      <Choice<number | null>
        label={say.rounds}
        note={say.roundsNote}
        among={[[null, say.oneEach], ...ROUNDS.map((rounds) => [rounds, number(rounds)] as const)]}
        value={options.rounds ?? null}
        onChange={(rounds) => change({ ...options, rounds })}
      />
      <Choice<boolean>
        label={say.speed}
        note={say.speedNote}
        among={[
          [false, say.brisk],
          [true, say.gentle],
        ]}
        value={options.settings?.reach_seconds === GENTLE.reach_seconds}
        onChange={(gentle) => change({ ...options, settings: gentle ? GENTLE : {} })}
      />
    </>
  );
}
