import book from "icon:book-open-text-fill";
import cards from "icon:cards-fill";
import download from "icon:download-simple-bold";
import pencil from "icon:pencil-simple-fill";
import upload from "icon:upload-simple-bold";
import { useEffect, useRef, useState } from "preact/hooks";
import { useTransport } from "../../connection/transport";
import type { Game } from "../../games/contract";
import type { DeckFault } from "../../games/deck-editor";
import { Button } from "../../pieces/button";
import { DownloadButton } from "../../pieces/download";
import { Sheet } from "../../pieces/sheet";
import { words } from "../../words";
import { isolate } from "../../words/grammar";
import { sayRefusal } from "../../words/refusal";
import { type Fetched, useFetched, withWords } from "../fetched";
import { reload } from "../page";
import type { RoomProps } from "./parts";
import { type Decks, useDecks } from "./use-decks";
import "./deck.css";

function withPlace({ row, column, text }: DeckFault): string {
  const say = words().deck;
  const place = [row && say.row(row), column && say.column(isolate(column))].filter(Boolean).join(words().comma);
  return [place, text].filter(Boolean).join(": ");
}

/** Whoever changed the deck on the phone has seen no rows, and the editor names the card for them. */
function Faults({ decks }: { decks: Decks }) {
  const lines = new Set(decks.faults.map((fault) => (decks.faultsAreOfFamily ? fault.text : withPlace(fault))));
  if (lines.size === 0) return null;
  return (
    <div class="prose" role="alert" data-testid="deck-problems">
      <p class="problem">{words().deck.problems}</p>
      <ul>
        {[...lines].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

function Awaited({ failure, retry = reload }: Fetched<unknown>) {
  return (
    <>
      <p role="status">{failure ? sayRefusal(failure) : words().loading}</p>
      {failure && <Button onClick={retry}>{words().retry}</Button>}
    </>
  );
}

function DeckGuide({ game, onClose }: { game: Game; onClose(): void }) {
  const guide = useFetched(() => withWords(game.loadDeckGuide?.()), game);
  return (
    <Sheet title={words().deck.guide} wide onClose={onClose}>
      <div class="prose">{guide.value ? <guide.value /> : <Awaited {...guide} />}</div>
    </Sheet>
  );
}

function DeckEditor({ game, decks, onClose }: { game: Game; decks: Decks; onClose(): void }) {
  const { family } = decks;
  const editor = useFetched(() => withWords(game.loadDeckEditor?.()), game);
  const ofTable = useFetched(async () => family?.start ?? decks.readTableDeck(), family === null);
  const start = family?.start ?? ofTable.value;
  if (!editor.value || !start) {
    return (
      <Sheet title={words().deck.edit} wide onClose={onClose}>
        <div class="prose">
          <Awaited {...(editor.value ? ofTable : editor)} />
        </div>
      </Sheet>
    );
  }
  return (
    <editor.value
      deck={family?.deck ?? start}
      start={start}
      standing={decks.standing}
      faults={decks.faultsAreOfFamily ? decks.faults : []}
      tableHasAnother={family !== null && decks.tableHasAnother}
      keep={(deck, file) => decks.keep(start, deck, file)}
      send={decks.sendFamily}
      forget={decks.forget}
      playWith={decks.playWith}
      onClose={onClose}
    />
  );
}

/** For a host whose browser keeps a deck that the table lacks. */
function FamilyButton({ decks, testId }: { decks: Decks; testId: string }) {
  if (decks.standing !== "kept" && decks.standing !== "sending") return null;
  const sending = decks.standing === "sending";
  return (
    <Button icon={cards} disabled={sending} testId={testId} onClick={decks.sendFamily}>
      {sending ? words().deck.sending : words().deck.useFamily}
    </Button>
  );
}

/** In the lobby: the table's own deck, or the family's to be had with one tap. */
export function DeckNote({ connection, room }: RoomProps) {
  const decks = useDecks({ connection, room });
  const canSend = connection.state.value === "up" && connection.isHost.value;
  // A change that a reload or a dead link held up goes as soon as it can.
  useEffect(() => {
    if (canSend && decks.isOwed) decks.sendFamily();
  }, [canSend, room.game]);
  return (
    <>
      {room.own_deck && <p class="faint">{`${words().deck.inUse} ${isolate(room.deck_name ?? "")}`}</p>}
      {connection.isHost.value && <FamilyButton decks={decks} testId="lobby-family-deck" />}
      {decks.faultsAreOfFamily && decks.faults[0] && <p class="problem">{decks.faults[0].text}</p>}
    </>
  );
}

/** The deck in use: out as a spreadsheet for anyone; changed on the phone, or in again, for the host. */
export function Deck({ connection, room, game }: RoomProps & { game: Game }) {
  const say = words().deck;
  const transport = useTransport();
  const decks = useDecks({ connection, room });
  const picker = useRef<HTMLInputElement>(null);
  const [sheet, setSheet] = useState<"guide" | "editor" | null>(null);
  const close = () => setSheet(null);
  const isHost = connection.isHost.value;
  const inUse = room.own_deck ? say.inUse : say.usual;

  async function send(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) await decks.playWith(file);
    // The same file, once mended, must count as a change.
    input.value = "";
  }

  return (
    <section class="stack deck">
      <div>
        <b>{say.title}</b>
        <p role="status" data-testid="deck-state">
          <span>{decks.sending ? say.sending : inUse}</span>
          {!decks.sending && room.deck_name && (
            <span class="deck-name" translate={false}>
              {isolate(room.deck_name)}
            </span>
          )}
        </p>
        <p class="faint">{say.note}</p>
      </div>
      {game.loadDeckEditor && (
        <Button tone="main" icon={pencil} disabled={!isHost} testId="deck-edit" onClick={() => setSheet("editor")}>
          {say.edit}
        </Button>
      )}
      {isHost && <FamilyButton decks={decks} testId="deck-family" />}
      {isHost && room.own_deck && (
        <Button testId="deck-reset" onClick={() => decks.playWith(null)}>
          {say.reset}
        </Button>
      )}
      <p class="faint">{say.spreadsheet}</p>
      <div class="button-grid">
        <DownloadButton of={transport.deckFile(room, "xlsx")} icon={download} testId="deck-download">
          {say.download}
        </DownloadButton>
        <Button
          icon={upload}
          disabled={!isHost || decks.sending}
          testId="deck-upload"
          onClick={() => picker.current?.click()}
        >
          {say.upload}
        </Button>
        <Button icon={book} testId="deck-guide" onClick={() => setSheet("guide")}>
          {say.guide}
        </Button>
        <DownloadButton of={transport.deckFile(room, "csv")} tone="quiet" testId="deck-download-csv">
          {say.asCsv}
        </DownloadButton>
      </div>
      <input ref={picker} type="file" hidden data-testid="deck-file" onChange={(event) => send(event.currentTarget)} />
      <Faults decks={decks} />
      {sheet === "guide" && <DeckGuide game={game} onClose={close} />}
      {sheet === "editor" && <DeckEditor game={game} decks={decks} onClose={close} />}
    </section>
  );
}
