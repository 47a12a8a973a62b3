import { Choice, Toggle } from "../../pieces/fields";
import type { OptionsProps } from "../contract";
import type { Clue } from "./types";
import { words } from "./words";

const DECKS = ["usual", "basic", "advanced", "grand"] as const;
type Deck = (typeof DECKS)[number];

/** More players than this are dealt the grand case, whatever is chosen. */
const MOST_FOR_THE_BOX = 4;

function deckIn({ grand, advanced }: OptionsProps<Clue>["options"]): Deck {
  if (grand) return "grand";
  return advanced == null ? "usual" : advanced ? "advanced" : "basic";
}

export function Options({ options, players, change }: OptionsProps<Clue>) {
  const say = words().options;
  const mustBeGrand = players > MOST_FOR_THE_BOX;
  const deck = mustBeGrand ? "grand" : deckIn(options);
  const choose = (chosen: Deck) =>
    change({ ...options, advanced: chosen === "usual" ? null : chosen !== "basic", grand: chosen === "grand" });
  return (
    <>
      <Choice<Deck>
        label={say.deck}
        note={mustBeGrand ? say.alwaysGrand : say.notes[deck]}
        among={(mustBeGrand ? [deck] : DECKS).map((each) => [each, say.decks[each]])}
        value={deck}
        onChange={choose}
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
