/** The case as it is put to the detectives: over the carpet, on the big screen, and on a page to come back to. */
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../../pieces/button";
import { useNotes } from "../../../pieces/hooks";
import { Evidence, titleOf } from "../cards";
import { picksOf } from "../picks";
import type { ClueTable, Props } from "../types";
import { words } from "../words";
import { partOf } from "./cast";
import { openingOf } from "./story";
import "./opening.css";

/** Whether the opening lies on the carpet. No clock takes it away: it goes when it is closed, or its reader plays. */
export function useOpening(table: ClueTable): { shown: boolean; close(): void } {
  const { view, mode } = table;
  const [read, setRead] = useNotes(`${table.key}.opening`, false);
  const hasPlayed =
    table.sending.length > 0 ||
    picksOf(table) !== undefined ||
    view.questions.some(({ asker, answerer }) => view.seat !== null && [asker, answerer].includes(view.seat));
  useLayoutEffect(() => {
    if (hasPlayed && !read && mode === "play") setRead(true);
  });
  const shown = (mode === "play" || mode === "watch") && !read && !hasPlayed && !view.crime;
  return { shown, close: () => setRead(true) };
}

export function House({ title }: { title?: string }) {
  return <div class="clue-house">{title && <h2>{title}</h2>}</div>;
}

/** It covers no control that makes a move. */
export function Opening({ table, close, openCase }: Props & { close(): void; openCase(): void }) {
  const say = words().story;
  const { title, text } = openingOf(table.serial);
  const player = table.players[table.view.seat ?? -1];
  return (
    <div class="clue-opening" data-testid="opening">
      <House title={title} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <p tabIndex={0}>{text}</p>
      <div class="clue-opening-side">
        {player && (
          <button type="button" class="clue-part" data-testid="my-part" aria-haspopup="dialog" onClick={openCase}>
            <span aria-hidden="true">
              <Evidence card={partOf(table.players, player)} size="tiny" />
            </span>
            {say.yourPart}
            <span class="unseen">{titleOf(partOf(table.players, player))}</span>
          </button>
        )}
        <Button tone="main" testId="begin" onClick={close}>
          {say.begin}
        </Button>
      </div>
    </div>
  );
}

/** Nobody can tap the big screen, so there the case stays in sight. */
export function Banner({ table }: Props) {
  const { title, text } = openingOf(table.serial);
  return (
    <div class="clue-banner" data-testid="opening">
      <House title={title} />
      <p>{text}</p>
    </div>
  );
}
