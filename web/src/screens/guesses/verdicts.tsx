/** The watchers' guesses, opened at the end of the game. */
import { nameOf } from "../../connection/names";
import { classes } from "../../pieces/classes";
import { Portrait } from "../../pieces/portrait";
import { membersOf } from "../table/parts";
import { riddleOf } from "./choices";
import type { GuessedProps } from "./slots";
import { words } from "./words";
import "./guesses.css";

export default function Verdicts({ room, game, table }: GuessedProps) {
  const say = words();
  const { choices } = riddleOf(game, table);
  const earned = (guess: { right?: boolean | null; stake: number }) => (guess.right ? guess.stake : 0);
  const guesses = [...(room.guesses ?? [])].sort((a, b) => earned(b) - earned(a));
  return (
    <section class="guess-verdicts" data-testid="guesses">
      <h2 class="heading">{say.title}</h2>
      <ul class="bare-list">
        {guesses.flatMap((guess) =>
          membersOf(room, [guess.member]).map((member) => (
            <li key={member.id} class={classes(Boolean(guess.right) && "right")}>
              <Portrait index={member.portrait} />
              <span>{say.said(nameOf(member), choices.find(({ answer }) => answer === guess.answer)?.name ?? "")}</span>
              <b>{guess.right ? say.earned(guess.stake) : say.missed}</b>
            </li>
          )),
        )}
      </ul>
    </section>
  );
}
