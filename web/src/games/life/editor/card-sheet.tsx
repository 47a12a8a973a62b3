/** One card. Every change is kept as it is made, so no way of leaving the sheet loses one. */
import undo from "icon:arrow-counter-clockwise-bold";
import check from "icon:check-bold";
import trash from "icon:trash-fill";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../../../pieces/button";
import { Choice } from "../../../pieces/fields";
import { Sheet } from "../../../pieces/sheet";
import { aboutOf } from "../cards";
import { PICTURES, titleOf } from "../deck";
import { asSort, type Item, isBlank, isCard, isOwn, isSame, type Sort, sortOf } from "./edits";
import { ItemFace } from "./item-face";
import { editorWords } from "./words";

/** Far over the table's limit, which the table itself explains. It only keeps a pasted page out. */
const LONGEST_TYPED = 200;

function PicturePicker({ chosen, choose }: { chosen: string; choose(name: string): void }) {
  const say = editorWords();
  const group = useId();
  // Hundreds of them are not drawn again for each letter that is typed.
  const options = useMemo(
    () =>
      [...PICTURES].map(([name, address]) => (
        <label key={name}>
          <input type="radio" name={group} value={name} checked={name === chosen} aria-label={say.picture(name)} />
          <img loading="lazy" src={address} alt="" width={40} height={40} draggable={false} />
        </label>
      )),
    [chosen, say],
  );
  return (
    <fieldset class="choice" onChange={(event) => choose((event.target as HTMLInputElement).value)}>
      <legend>{say.card.picture}</legend>
      <div class="life-editor-pictures">{options}</div>
    </fieldset>
  );
}

interface CardSheetProps {
  /** As it was when the sheet opened. A new card has no title. */
  opened: Item;
  /** As it was before the family's first change, unless they added it. */
  original?: Item;
  faults: readonly string[];
  /** With null, the deck is to be without it. */
  change(item: Item | null): void;
  onClose(): void;
}

export function CardSheet({ opened, original, faults, change, onClose }: CardSheetProps) {
  const say = editorWords().card;
  const [item, setItem] = useState(opened);
  const [typed, setTyped] = useState(titleOf(opened));
  const [nagging, setNagging] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const foot = useRef<HTMLDivElement>(null);
  const isNew = titleOf(opened) === "";
  const problems = nagging && isBlank(typed) ? [say.needsName] : typed === titleOf(opened) ? faults : [];

  function put(next: Item) {
    setItem(next);
    change(titleOf(next) ? next : null);
  }

  /** One title serves both languages. But a title that is emptied, or typed as it was, gets its translation back. */
  function rename(text: string) {
    const title = text.trim();
    const known = isBlank(text) ? opened : [opened, original].find((other) => other && titleOf(other) === title);
    setTyped(text);
    put({ ...item, title_fa: known?.title_fa ?? title, title_en: known?.title_en ?? title });
  }

  function restore(to: Item) {
    setTyped(titleOf(to));
    put(to);
  }

  function remove() {
    change(null);
    onClose();
  }

  function finish() {
    if (!isBlank(typed)) return onClose();
    setNagging(true);
    field.current?.focus();
  }

  /** Moving on to Done puts a phone's keyboard away, and shows the pictures. */
  function leaveField(event: Event) {
    event.preventDefault();
    foot.current?.querySelector("button")?.focus();
  }

  const footer = (
    <div ref={foot} class="life-editor-buttons">
      <Button tone="main" icon={check} testId="card-done" onClick={finish}>
        {editorWords().done}
      </Button>
      {isOwn(item) ? (
        <Button icon={trash} testId="card-remove" onClick={remove}>
          {say.remove}
        </Button>
      ) : (
        original && (
          <Button icon={undo} disabled={isSame(item, original)} testId="card-undo" onClick={() => restore(original)}>
            {say.undo}
          </Button>
        )
      )}
    </div>
  );

  return (
    <Sheet title={isNew ? editorWords().newCard : say.title} wide footer={footer} onClose={onClose}>
      <form class="life-editor-top" onSubmit={leaveField}>
        <ItemFace item={item} />
        <div>
          <label>
            <b>{say.name}</b>
            <input
              ref={field}
              class="text-field"
              dir={typed ? "auto" : undefined}
              value={typed}
              placeholder={isNew ? say.example : titleOf(opened)}
              maxLength={LONGEST_TYPED}
              autocomplete="off"
              enterkeyhint="done"
              aria-invalid={problems.length > 0}
              data-testid="card-name"
              onInput={(event) => rename(event.currentTarget.value)}
            />
          </label>
          <p class="problem" role="alert" data-testid="card-problem">
            {problems.join(" ")}
          </p>
          {problems.length === 0 && isCard(item) && <p class="faint">{aboutOf(item)}</p>}
        </div>
      </form>
      <div class="stack">
        {isOwn(item) && (
          <Choice<Sort | undefined>
            label={say.sort}
            among={Object.entries(say.sorts) as [Sort, string][]}
            value={sortOf(item)}
            onChange={(sort) => sort && put(asSort(item, sort))}
          />
        )}
        <PicturePicker chosen={item.picture} choose={(picture) => put({ ...item, picture })} />
      </div>
    </Sheet>
  );
}
