/** A watcher's guess: a bar that asks or reminds, and a sheet of faces to choose from. */
import { useState } from "preact/hooks";
import { Button } from "../../pieces/button";
import { Overdue } from "../../pieces/overdue";
import { Sheet } from "../../pieces/sheet";
import { sound } from "../../pieces/sounds";
import { PersonForm } from "../person";
import { portraitsTaken } from "../table/door";
import type { RoomProps } from "../table/parts";
import type { PlayProps } from "../table/play";
import { riddleOf } from "./choices";
import { words } from "./words";
import "./guesses.css";

/** Points need someone to go to. Giving a name for that is no wish for a seat. */
function GiveName({ connection, room }: RoomProps) {
  async function join(person: { name: string; portrait: number }) {
    const refusal = await connection.attempt({ type: "join", ...person });
    return refusal ?? connection.attempt({ type: "sit", wanted: false });
  }
  return <PersonForm action={words().goOn} taken={portraitsTaken(room)} submit={join} />;
}

export default function GuessBar({ connection, room, game, table }: PlayProps) {
  const say = words();
  const [open, setOpen] = useState(false);
  const [isSending, setSending] = useState(false);
  const { question, choices } = riddleOf(game, table);
  const { guess } = connection.you.value;
  const chosen = choices.find(({ answer }) => answer === guess?.answer);

  async function choose(answer: string) {
    setSending(true);
    const isTaken = await connection.ask({ type: "guess", answer });
    setSending(false);
    if (!isTaken) return;
    sound("good");
    setOpen(false);
  }

  return (
    <div class="strip guess-bar">
      {chosen && <span class="guess-face">{chosen.face}</span>}
      <p role="status" data-testid="my-guess">
        {guess && chosen ? say.yours(chosen.name, guess.stake) : question}
      </p>
      <Button tone={guess ? "plain" : "main"} testId="guess" onClick={() => setOpen(true)}>
        {guess ? say.change : say.guess}
      </Button>
      {open && (
        <Sheet title={question} onClose={() => setOpen(false)}>
          <div class="stack">
            <p class="faint">{guess ? say.changing : say.how}</p>
            <Overdue waiting={isSending} />
            {connection.me.value ? (
              <div class="guess-choices">
                {choices.map(({ answer, name, face, isOut }) => (
                  <button
                    key={answer}
                    type="button"
                    data-testid={`guess-${answer}`}
                    aria-pressed={answer === guess?.answer}
                    disabled={isOut}
                    onClick={() => choose(answer)}
                  >
                    <span class="guess-face">{face}</span>
                    <b>{name}</b>
                  </button>
                ))}
              </div>
            ) : (
              <GiveName connection={connection} room={room} />
            )}
          </div>
        </Sheet>
      )}
    </div>
  );
}
