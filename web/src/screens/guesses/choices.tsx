import type { ComponentChild } from "preact";
import type { Game, Table } from "../../games/contract";
import { Picture } from "../../pieces/picture";
import { Portrait } from "../../pieces/portrait";
import { words } from "./words";

export interface Choice {
  answer: string;
  name: string;
  face: ComponentChild;
  /** Everyone can see that it cannot be right. */
  isOut?: boolean;
}

/** The game's own riddle, or else who will win. */
export function riddleOf(game: Game, table: Table): { question: string; choices: readonly Choice[] } {
  const own = game.riddle?.(table.view);
  if (own) {
    const choices = own.choices.map((choice) => ({ ...choice, face: <Picture of={choice.picture} /> }));
    return { question: own.question, choices };
  }
  return {
    question: words().whoWillWin,
    choices: table.players.map(({ seat, name, portrait }) => ({
      answer: String(seat),
      name,
      face: <Portrait index={portrait} />,
      isOut: game.isOut?.(table.view, seat),
    })),
  };
}
