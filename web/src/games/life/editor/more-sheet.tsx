/** What is done with the whole deck: saving it, leaving it for another, and throwing it away. */
import download from "icon:download-simple-bold";
import trash from "icon:trash-fill";
import { useState } from "preact/hooks";
import firstDeck from "../../../../../src/dorehami/games/life/first-deck.csv?raw";
import type { Deck } from "../../../generated/life";
import { Button } from "../../../pieces/button";
import { DownloadButton } from "../../../pieces/download";
import { Sheet } from "../../../pieces/sheet";
import type { DeckEditorProps } from "../../deck-editor";
import { fileOf } from "./edits";
import { editorWords } from "./words";

export function MoreSheet({ editor, onClose }: { editor: DeckEditorProps<Deck>; onClose(): void }) {
  const say = editorWords().more;
  const [asking, setAsking] = useState(false);
  const isKept = editor.standing !== "untouched";
  const asFile = async () => new File([fileOf(editor.deck)], "dorehami-life.csv", { type: "text/csv" });

  function playWith(file: File | null) {
    editor.playWith(file);
    editor.onClose();
  }

  function forget() {
    editor.forget();
    onClose();
  }

  if (asking) {
    return (
      <Sheet title={say.forget} onClose={onClose}>
        <div class="stack">
          <p role="alert">{say.warning}</p>
          <Button tone="danger" icon={trash} testId="editor-sure" onClick={forget}>
            {say.sure}
          </Button>
          {/* It takes the place of the button that asked, so a second tap there does no harm. */}
          <Button onClick={onClose}>{say.cancel}</Button>
        </div>
      </Sheet>
    );
  }
  return (
    <Sheet title={say.title} onClose={onClose}>
      <div class="stack">
        <DownloadButton of={asFile} icon={download} testId="editor-save">
          {say.save}
        </DownloadButton>
        <Button testId="editor-usual" onClick={() => playWith(null)}>
          {say.usual}
        </Button>
        <Button testId="editor-first" onClick={() => playWith(new File([firstDeck], say.firstName))}>
          {say.first}
        </Button>
        {isKept && <p class="faint">{say.stays}</p>}
        {isKept && (
          <Button icon={trash} testId="editor-forget" onClick={() => setAsking(true)}>
            {say.forget}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
