import { Choice, Toggle } from "../../pieces/fields";
import type { OptionsProps } from "../contract";
import type { Clue } from "./types";
import { words } from "./words";

export function Options({ options, change }: OptionsProps<Clue>) {
  const say = words().options;
  const advanced = options.advanced ?? null;
  return (
    <>
      <Choice<boolean | null>
        label={say.deck}
        note={advanced === null ? say.usualNote : advanced ? say.advancedNote : say.basicNote}
        among={[
          [null, say.usual],
          [false, say.basic],
          [true, say.advanced],
        ]}
        value={advanced}
        onChange={(chosen) => change({ ...options, advanced: chosen })}
      />
      <Toggle
        label={say.afterAsking}
        note={say.afterAskingNote}
        value={options.accuse_after_asking ?? false}
        onChange={(chosen) => change({ ...options, accuse_after_asking: chosen })}
      />
    </>
  );
}
