/** Before the first question: who is playing, and the cards that one can see. */
import minus from "icon:minus-bold";
import plus from "icon:plus-bold";
import { Button, IconButton } from "../../../pieces/button";
import { Choice } from "../../../pieces/fields";
import { PORTRAITS, Portrait } from "../../../pieces/portrait";
import { number } from "../../../words/grammar";
import { Notebook } from "../notebook/notebook";
import { pickUse, sizeOf } from "../picks";
import type { CardId } from "../types";
import { caseFileOf, DECKS, type Deck, type Keeping, leftOver, ME, newBox, type Person, SEAT_COUNTS } from "./box";
import { Dock, UndoButton } from "./dock";
import { words } from "./words";

const LONGEST_NAME = 20;

function PersonRow({ box, amend, person, seat }: Keeping & { person: Person; seat: number }) {
  const say = words().table;
  const called = seat === ME ? words().me : words().player(seat + 1);
  function change(to: Partial<Person>) {
    const swapped = (other: Person) =>
      other.portrait === to.portrait ? { ...other, portrait: person.portrait } : other;
    amend({ people: box.people.map((other) => (other === person ? { ...person, ...to } : swapped(other))) });
  }
  const deal = (more: number) => () => change({ cards: person.cards + more });
  return (
    <li class="clue-person" data-testid={`person-${seat}`}>
      <button
        type="button"
        aria-label={say.portrait(called)}
        onClick={() => change({ portrait: (person.portrait + 1) % PORTRAITS })}
      >
        <Portrait index={person.portrait} />
      </button>
      {seat === ME ? (
        <b>{called}</b>
      ) : (
        <input
          class="text-field"
          dir={person.name ? "auto" : undefined}
          maxLength={LONGEST_NAME}
          aria-label={say.name(called)}
          placeholder={called}
          value={person.name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
      )}
      <IconButton
        icon={minus}
        label={say.fewer(called)}
        testId="fewer"
        disabled={person.cards === 1}
        onClick={deal(-1)}
      />
      <output aria-label={say.cards(called)}>{number(person.cards)}</output>
      <IconButton icon={plus} label={say.more(called)} testId="more" disabled={leftOver(box) === 0} onClick={deal(1)} />
    </li>
  );
}

export function TableSetUp(keeping: Keeping) {
  const { box, step, amend, undo } = keeping;
  const { kinds, asked } = DECKS[box.deck];
  const say = words().table;
  return (
    <>
      <div class="panel stack">
        <p>{say.about}</p>
        <Choice<Deck>
          label={say.deck}
          note={say.deckNote(kinds.flat().length, sizeOf(asked))}
          among={(["basic", "advanced", "board"] as const).map((deck) => [deck, say.decks[deck]])}
          value={box.deck}
          onChange={(deck) => amend(newBox(deck, box.people.length, box.people))}
        />
        <Choice<number>
          label={say.seats}
          among={SEAT_COUNTS.map((seats) => [seats, number(seats)])}
          value={box.people.length}
          onChange={(seats) => amend(newBox(box.deck, seats, box.people))}
        />
        <h2 class="heading">{say.people}</h2>
        <ol class="bare-list">
          {box.people.map((person, seat) => (
            <PersonRow key={seat} {...keeping} person={person} seat={seat} />
          ))}
        </ol>
      </div>
      <Dock prompt={say.leftOver(leftOver(box))} tools={<UndoButton undo={undo} />}>
        <Button tone="main" testId="next" onClick={() => step({ stage: "hand", hand: [], faceUp: [] })}>
          {say.next}
        </Button>
      </Dock>
    </>
  );
}

export function CardsSetUp({ box, step, amend, undo, stage }: Keeping & { stage: "hand" | "faceUp" }) {
  const say = words().cards;
  const cards = box[stage];
  const wanted = stage === "hand" ? (box.people[ME]?.cards ?? 0) : leftOver(box);
  const held = stage === "hand" ? [] : box.hand;
  const file = { ...caseFileOf(box), players: [], hand: held, faceUp: [], questions: [] };
  const picking = (card: CardId) =>
    held.includes(card) ? { why: say.held } : pickUse(cards, wanted, card, (picked) => amend({ [stage]: picked }));
  function next() {
    const faceUp = box.faceUp.filter((card) => !box.hand.includes(card));
    step({ faceUp, stage: stage === "hand" && leftOver(box) > 0 ? "faceUp" : "play" });
  }
  return (
    <>
      <div class="carpet clue-desk">
        <Notebook file={file} pencil={null} advice={null} picking={picking} />
      </div>
      <Dock prompt={say[stage](cards.length, wanted)} tools={<UndoButton undo={undo} />}>
        <Button tone="main" testId="next" disabled={cards.length !== wanted} onClick={next}>
          {say.next}
        </Button>
      </Dock>
    </>
  );
}
