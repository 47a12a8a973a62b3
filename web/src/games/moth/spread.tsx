import { Control } from "../../pieces/control";
import { cardName, explanationOf, Shown } from "./cards";
import type { CardId } from "./types";

/** Cards laid face up side by side, each of which explains itself. */
export function Spread({ cards }: { cards: readonly CardId[] }) {
  return (
    <span class="moth-spread">
      {cards.map((card, index) => (
        <Control key={index} explanation={() => explanationOf(card)} style={{ "--nth": index }}>
          <span class="unseen">{cardName(card)}</span>
          <Shown card={card} />
        </Control>
      ))}
    </span>
  );
}
