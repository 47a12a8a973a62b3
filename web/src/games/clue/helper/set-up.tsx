/** Before the first question: who is playing, and the cards that one can see. */
import { Button } from "../../../pieces/button";
import { Choice } from "../../../pieces/fields";
import { number } from "../../../words/grammar";
import { Notebook } from "../notebook/notebook";
import { pickUse, sizeOf } from "../picks";
import type { CardId } from "../types";
import { caseFileOf, DECKS, type Deck, leftOver, ME, newBox, questionsFittingHand, SEAT_COUNTS } from "./box";
import { Dock, UndoButton } from "./dock";
import type { Keeping } from "./history";
import { PeopleDock, PersonRow } from "./people";
import { words } from "./words";

export function TableSetUp(keeping: Keeping) {
  const { box, step } = keeping;
  const { kinds, asked } = DECKS[box.deck];
  const say = words().table;
  return (
    <>
      <div class="panel stack">
        <p>{say.about}</p>
        <Choice<Deck>
          label={say.deck}
          note={say.deckNote(kinds.flat().length, sizeOf(asked))}
          among={(["basic", "advanced", "grand", "board"] as const).map((deck) => [deck, say.decks[deck]])}
          value={box.deck}
          onChange={(deck) => step("players", newBox(deck, box.people.length, box.people))}
        />
        <Choice<number>
          label={say.seats}
          among={SEAT_COUNTS.map((seats) => [seats, number(seats)])}
          value={box.people.length}
          onChange={(seats) => step("players", newBox(box.deck, seats, box.people))}
        />
        <h2 class="heading">{say.people}</h2>
        <ol class="bare-list">
          {box.people.map((person, seat) => (
            <PersonRow key={seat} {...keeping} person={person} seat={seat} />
          ))}
        </ol>
      </div>
      <PeopleDock {...keeping} onward={say.next} next={() => step("page", { stage: "hand" })} />
    </>
  );
}

export function CardsSetUp({ box, step, undo, stage }: Keeping & { stage: "hand" | "faceUp" }) {
  const say = words().cards;
  const cards = box[stage];
  const wanted = stage === "hand" ? (box.people[ME]?.cards ?? 0) : leftOver(box);
  const held = stage === "hand" ? [] : box.hand;
  const file = { ...caseFileOf(box), players: [], hand: held, faceUp: [], questions: [] };
  const picking = (card: CardId) =>
    held.includes(card)
      ? { why: say.held }
      : pickUse(cards, wanted, card, (picked) => step("cards", { [stage]: picked }));
  function next() {
    const faceUp = box.faceUp.filter((card) => !box.hand.includes(card));
    const onward = stage === "hand" && leftOver(box) > 0 ? "faceUp" : "play";
    step("page", { faceUp, questions: questionsFittingHand(box), stage: onward });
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
