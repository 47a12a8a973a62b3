import book from "icon:book-open-text-fill";
import download from "icon:download-simple-bold";
import upload from "icon:upload-simple-bold";
import { useRef, useState } from "preact/hooks";
import type { DeckProblem } from "../../connection/protocol";
import { Refusal, reasonOf } from "../../connection/refusal";
import { useTransport } from "../../connection/transport";
import type { Game } from "../../games/contract";
import { DECK_NAME_LENGTH } from "../../generated/constants";
import { Button } from "../../pieces/button";
import { DownloadButton } from "../../pieces/download";
import { Sheet } from "../../pieces/sheet";
import { words } from "../../words";
import { isolate } from "../../words/grammar";
import { language } from "../../words/language";
import { sayRefusal } from "../../words/refusal";
import { useFetched, withWords } from "../fetched";
import { reload } from "../page";
import type { RoomProps } from "./parts";
import "./deck.css";

function sayProblem({ row, column, message, message_fa }: DeckProblem): string {
  const say = words().deck;
  const place = [row && say.row(row), column && say.column(isolate(column))].filter(Boolean).join(words().comma);
  return [place, language.value === "fa" ? message_fa : message].filter(Boolean).join(": ");
}

function sayFailure(error: unknown): string[] {
  const found = error instanceof Refusal ? (error.body.problems as DeckProblem[] | undefined) : undefined;
  const reason = reasonOf(error);
  return found?.map(sayProblem) ?? [reason === "too_large" ? words().deck.tooLarge : sayRefusal(reason)];
}

function DeckGuide({ game, onClose }: { game: Game; onClose(): void }) {
  const guide = useFetched(() => withWords(game.loadDeckGuide?.()), game);
  return (
    <Sheet title={words().deck.guide} wide onClose={onClose}>
      <div class="prose">
        {guide.value ? (
          <guide.value />
        ) : (
          <p role="status">{guide.failure ? sayRefusal(guide.failure) : words().loading}</p>
        )}
        {guide.failure && <Button onClick={reload}>{words().retry}</Button>}
      </div>
    </Sheet>
  );
}

/** The deck in use: out as a spreadsheet for anyone, and in again for the host. */
export function Deck({ connection, room, game }: RoomProps & { game: Game }) {
  const say = words().deck;
  const transport = useTransport();
  const picker = useRef<HTMLInputElement>(null);
  const [problems, setProblems] = useState<readonly string[]>([]);
  const [sending, setSending] = useState(false);
  const [guideIsOpen, setGuideOpen] = useState(false);
  const inUse = room.own_deck ? say.inUse : say.usual;

  async function send(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    setProblems([]);
    setSending(true);
    try {
      const deck = await transport.readDeck(room, file);
      await connection.ask({ type: "configure", deck, deck_name: [...file.name].slice(0, DECK_NAME_LENGTH).join("") });
    } catch (error) {
      setProblems(sayFailure(error));
    }
    setSending(false);
    // The same file, once mended, must count as a change.
    input.value = "";
  }

  return (
    <section class="stack deck">
      <div>
        <b>{say.title}</b>
        <p role="status" data-testid="deck-state">
          <span>{sending ? say.sending : inUse}</span>
          {!sending && room.deck_name && (
            <span class="deck-name" translate={false}>
              {isolate(room.deck_name)}
            </span>
          )}
        </p>
        <p class="faint">{say.note}</p>
      </div>
      <div class="button-grid">
        <DownloadButton of={transport.deckFile(room, "xlsx")} icon={download} testId="deck-download">
          {say.download}
        </DownloadButton>
        <Button
          icon={upload}
          disabled={!connection.isHost.value || sending}
          testId="deck-upload"
          onClick={() => picker.current?.click()}
        >
          {say.upload}
        </Button>
        <Button icon={book} testId="deck-guide" onClick={() => setGuideOpen(true)}>
          {say.guide}
        </Button>
        <DownloadButton of={transport.deckFile(room, "csv")} tone="quiet" testId="deck-download-csv">
          {say.asCsv}
        </DownloadButton>
        {room.own_deck && connection.isHost.value && (
          <Button testId="deck-reset" onClick={() => connection.ask({ type: "configure", deck: null })}>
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
      {guideIsOpen && <DeckGuide game={game} onClose={() => setGuideOpen(false)} />}
    </section>
  );
}
