/** The deck as cards, to rename and to add to. It is fetched only when someone opens it. */
import dots from "icon:dots-three-bold";
import pencil from "icon:pencil-simple-fill";
import plus from "icon:plus-bold";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Deck } from "../../../generated/life";
import { Button, IconButton } from "../../../pieces/button";
import { Icon } from "../../../pieces/picture";
import { Sheet } from "../../../pieces/sheet";
import type { DeckEditorProps } from "../../deck-editor";
import { STORY_KINDS } from "../cards";
import { titleOf } from "../deck";
import { words } from "../words";
import { CardSheet } from "./card-sheet";
import { fileOf, find, type Item, isOwn, isSame, itemInRow, newCard, withItem, without } from "./edits";
import { ItemFace } from "./item-face";
import { MoreSheet } from "./more-sheet";
import { editorWords } from "./words";
import "./editor.css";

type Props = DeckEditorProps<Deck>;
type Open = (item: Item) => void;

function shelvesOf(deck: Deck): [string, Item[]][] {
  const given = deck.cards.filter((card): boolean => !isOwn(card));
  const ofKind = (kind: keyof ReturnType<typeof words>["kinds"]): [string, Item[]] => [
    words().kinds[kind],
    given.filter((card) => card.type === kind),
  ];
  const shelves: [string, Item[]][] = [
    [editorWords().own, deck.cards.filter(isOwn).reverse()],
    ...[...STORY_KINDS, "event" as const].map(ofKind),
    [editorWords().goals, deck.goals],
  ];
  return shelves.filter(([, items]) => items.length > 0);
}

function Tile({ item, changed, open }: { item: Item; changed: boolean; open: Open }) {
  const say = editorWords();
  // A letter that is typed changes one card, and the others are not drawn again.
  const face = useMemo(() => <ItemFace item={item} />, [JSON.stringify(item), say]);
  return (
    <li>
      <button type="button" data-testid={`edit-${item.id}`} onClick={() => open(item)}>
        <span class="unseen">{changed ? `${titleOf(item)}${words().comma}${say.changed}` : titleOf(item)}</span>
        {face}
        {changed && <Icon of={pencil} class="life-editor-changed" />}
      </button>
    </li>
  );
}

/** The first fault is enough to act on. The next is shown once that one is mended. */
function Standing({ deck, standing, faults: [fault], open }: Props & { open: Open }) {
  const say = editorWords();
  const item = fault?.row ? itemInRow(deck, fault.row) : undefined;
  return (
    <div class="life-editor-standing">
      <p role="status" class={standing === "on_table" ? "faint good" : "faint"} data-testid="editor-standing">
        {say.standings[standing]}
      </p>
      {fault && standing !== "sending" && (
        <div class="life-editor-fault">
          <p role="alert" class="problem" data-testid="editor-problem">
            {item && <b dir="auto">{titleOf(item)}</b>}
            {fault.text}
          </p>
          {item && (
            <Button testId="editor-mend" onClick={() => open(item)}>
              {say.mend}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

export default function DeckEditor(given: DeckEditorProps) {
  // The shell hands over what the table read from a file of this game.
  const props = given as Props;
  const { deck, start, standing, faults } = props;
  const say = editorWords();
  const [opened, setOpened] = useState<Item | null>(null);
  const [moreIsOpen, setMoreOpen] = useState(false);
  const unsent = useRef(false);
  const top = useRef<HTMLParagraphElement>(null);

  function change(id: string, item: Item | null) {
    if (isSame(find(deck, id), item ?? undefined)) return;
    const changed = item ? withItem(deck, item) : without(deck, id);
    props.keep(changed, fileOf(changed));
    unsent.current = true;
  }

  function closeCard() {
    if (unsent.current) props.send();
    unsent.current = false;
    setOpened(null);
  }

  // A new card goes to the top, where it should be seen to arrive.
  useLayoutEffect(() => {
    if (opened && !titleOf(opened)) top.current?.scrollIntoView({ block: "nearest" });
  }, [opened]);

  const faultsOf = ({ id }: Item) =>
    new Set(faults.filter(({ row }) => row && itemInRow(deck, row)?.id === id).map(({ text }) => text));
  const mustBeSent = standing === "kept";
  const footer = (
    <>
      <Standing {...props} open={setOpened} />
      <div class="life-editor-buttons">
        <Button
          tone="main"
          testId={mustBeSent ? "editor-send" : "editor-done"}
          onClick={mustBeSent ? props.send : props.onClose}
        >
          {mustBeSent ? say.play : say.done}
        </Button>
        <Button icon={plus} testId="editor-new" onClick={() => setOpened(newCard(deck))}>
          {say.newCard}
        </Button>
        <IconButton icon={dots} label={say.more.title} testId="editor-more" onClick={() => setMoreOpen(true)} />
      </div>
    </>
  );

  return (
    <>
      <Sheet title={say.title} wide footer={footer} onClose={props.onClose}>
        <div class="stack">
          <p ref={top}>{props.tableHasAnother ? say.another : say.hint}</p>
          {shelvesOf(deck).map(([heading, items]) => (
            <section key={heading}>
              <h2 class="heading">{heading}</h2>
              <ul class="bare-list life-editor-cards">
                {items.map((item) => (
                  <Tile
                    key={item.id}
                    item={item}
                    changed={!isSame(item, find(start, item.id) ?? item)}
                    open={setOpened}
                  />
                ))}
              </ul>
            </section>
          ))}
        </div>
      </Sheet>
      {opened && (
        <CardSheet
          opened={opened}
          original={find(start, opened.id)}
          faults={[...faultsOf(opened)]}
          change={(item) => change(opened.id, item)}
          onClose={closeCard}
        />
      )}
      {moreIsOpen && <MoreSheet editor={props} onClose={() => setMoreOpen(false)} />}
    </>
  );
}
