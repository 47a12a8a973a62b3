import download from "icon:download-simple-bold";
import upload from "icon:upload-simple-bold";
import { useRef, useState } from "preact/hooks";
import { ask, Refusal, reasonOf } from "../../browser/http";
import { Button } from "../../pieces/button";
import { Icon } from "../../pieces/picture";
import type { DeckProblem } from "../../round/protocol";
import { words } from "../../words";
import { isolate } from "../../words/grammar";
import { language } from "../../words/language";
import { sayRefusal } from "../../words/refusal";
import type { RoomProps } from "./parts";

function sayProblem({ row, column, message, message_fa }: DeckProblem): string {
  const say = words().deck;
  const place = [row && say.row(row), column && say.column(isolate(column))].filter(Boolean).join(words().comma);
  return [place, language.value === "fa" ? message_fa : message].filter(Boolean).join(": ");
}

/** A family's own deck: out as a spreadsheet, and in again. */
export function Deck({ round, room }: RoomProps) {
  const say = words().deck;
  const picker = useRef<HTMLInputElement>(null);
  const [problems, setProblems] = useState<readonly string[]>([]);
  const address = `/api/decks/${room.game}`;

  async function send(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const { deck } = await ask<{ deck: object }>(address, file);
      setProblems([]);
      await round.ask({ type: "configure", deck });
    } catch (error) {
      const found = error instanceof Refusal ? (error.body.problems as DeckProblem[] | undefined) : undefined;
      setProblems(found?.map(sayProblem) ?? [sayRefusal(reasonOf(error))]);
    }
    // The same file, once mended, must count as a change.
    input.value = "";
  }

  return (
    <section class="stack">
      <div>
        <b>{say.title}</b>
        <p class="faint" role="status" data-testid="deck-state">
          {room.own_deck ? say.inUse : say.note}
        </p>
      </div>
      <div class="button-grid">
        <a class="button plain" href={address} download data-testid="deck-download">
          <Icon of={download} />
          <span>{say.download}</span>
        </a>
        <Button icon={upload} onClick={() => picker.current?.click()}>
          {say.upload}
        </Button>
        {room.own_deck && (
          <Button testId="deck-reset" onClick={() => round.ask({ type: "configure", deck: null })}>
            {say.reset}
          </Button>
        )}
      </div>
      <input ref={picker} type="file" hidden data-testid="deck-file" onChange={(event) => send(event.currentTarget)} />
      {problems.length > 0 && (
        <div class="prose" role="alert" data-testid="deck-problems">
          <p class="problem">{say.problems}</p>
          <ul>
            {problems.map((problem, index) => (
              <li key={index}>{problem}</li>
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}
