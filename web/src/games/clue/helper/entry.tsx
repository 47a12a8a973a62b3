/** One question, a tap at a time: its cards, who showed one, and which if one saw it. */
import nobody from "icon:prohibit-bold";
import unknown from "icon:question-mark-bold";
import type { ComponentChildren } from "preact";
import { Icon } from "../../../pieces/picture";
import { Portrait } from "../../../pieces/portrait";
import { sound } from "../../../pieces/sounds";
import { Evidence, titleOf } from "../cards";
import { type CaseFile, whoIs } from "../notebook/case-file";
import { pickUse, sizeOf } from "../picks";
import type { CardId } from "../types";
import { DECKS, type Draft, leftOf, ME } from "./box";
import type { Keeping } from "./history";
import { words } from "./words";

const BLANK: Draft = { cards: [] };

interface ChipProps {
  name: string;
  testId: string;
  pressed?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

function Chip({ name, testId, pressed, onClick, children }: ChipProps) {
  return (
    <button type="button" class="clue-chip" aria-pressed={pressed} data-testid={testId} onClick={onClick}>
      {children}
      <span>{name}</span>
    </button>
  );
}

/** About this many letters fit across the row of chips on a small phone. */
const LETTERS_ACROSS = 40;

/** Whether one row of chips would have to break a word of somebody's name. */
function isCrowded({ players }: CaseFile): boolean {
  const longest = Math.max(
    ...players.flatMap(({ name }) => name.match(/[^\s\u2068\u2069]+/g) ?? []).map((word) => word.length),
  );
  return players.length > 3 && longest * players.length > LETTERS_ACROSS;
}

export function entryFor({ box, step }: Keeping, file: CaseFile) {
  const say = words().entry;
  const draft = box.draft ?? BLANK;
  const setDraft = (to: Draft) => step("draft", { draft: to });
  const wanted = DECKS[box.deck].asked;
  const last = box.questions[box.questions.length - 1];
  const { cards, answerer, asker = last ? (last.asker + 1) % box.people.length : ME } = draft;
  const held = cards.filter((card) => box.hand.includes(card));

  function enter(by: number | null, shown: CardId | null = null) {
    step("question", { questions: [...box.questions, { asker, cards, answerer: by, shown }], draft: undefined });
    sound("tick");
  }

  function answered(seat: number) {
    if (asker === ME || (seat === ME && held.length > 1)) setDraft({ ...draft, answerer: seat });
    else enter(seat, seat === ME ? held[0] : null);
  }

  function person(role: string, seat: number, onClick: () => void, pressed?: boolean) {
    const { name = "", portrait = 0 } = file.players[seat] ?? {};
    return (
      <Chip key={seat} name={name} testId={`${role}-${seat}`} pressed={pressed} onClick={onClick}>
        <Portrait index={portrait} />
      </Chip>
    );
  }

  function next(): { prompt: string; chips: ComponentChildren[] } {
    if (cards.length < sizeOf(wanted)) {
      return {
        prompt: say.cards(box.questions.length + 1, whoIs(file, asker), sizeOf(wanted)),
        chips: box.people.map((_, seat) =>
          person("asker", seat, () => seat === asker || setDraft({ cards, asker: seat }), seat === asker),
        ),
      };
    }
    if (answerer === undefined) {
      const chips = leftOf(box, asker).map((seat) => person("answerer", seat, () => answered(seat)));
      const none = (
        <Chip key="none" name={say.nobody} testId="answerer-none" onClick={() => enter(null)}>
          <Icon of={nobody} />
        </Chip>
      );
      return { prompt: say.answerer(whoIs(file, asker)), chips: [...chips, none] };
    }
    const chips = (answerer === ME ? held : cards).map((card) => (
      <Chip key={card} name={titleOf(card)} testId={`shown-${card}`} onClick={() => enter(answerer, card)}>
        <span aria-hidden="true">
          <Evidence card={card} size="tiny" />
        </span>
      </Chip>
    ));
    const forgotten = (
      <Chip key="none" name={say.forgotten} testId="shown-none" onClick={() => enter(answerer)}>
        <Icon of={unknown} />
      </Chip>
    );
    return { prompt: say.shown(whoIs(file, answerer)), chips: [...chips, forgotten] };
  }

  return {
    ...next(),
    crowded: isCrowded(file),
    picking: (card: CardId) => pickUse(cards, wanted, card, (picked) => setDraft({ asker, cards: picked })),
  };
}
