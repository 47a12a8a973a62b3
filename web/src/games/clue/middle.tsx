/** The middle of the carpet: the crime, the question or the accusation, and the cards that lie face up. */
import tick from "icon:check-bold";
import seal from "icon:question-mark-bold";
import type { ComponentChildren } from "preact";
import { CardBack } from "../../pieces/card";
import { classes } from "../../pieces/classes";
import { Control } from "../../pieces/control";
import { Icon } from "../../pieces/picture";
import { list, number } from "../../words/grammar";
import { cardsOf, Evidence, KINDS, kindOf, nameOf, titleOf } from "./cards";
import { questionOnTable } from "./detective";
import { Sign } from "./notebook/sign";
import { owes } from "./picks";
import { Reveal } from "./reveal";
import { sayQuestion } from "./telling";
import type { CardId, ClueTable, Props } from "./types";
import { words } from "./words";
import "./middle.css";

type MiddleProps = Props & { picks: readonly CardId[]; openCase(): void; children?: ComponentChildren };

/** With every hand open, the crime is what is left. */
function crimeInSight({ view, open }: ClueTable): CardId[] | null {
  if (view.crime) return cardsOf(view.crime);
  const dealt = open && [...view.face_up, ...open.flatMap(({ hand }) => hand)];
  return dealt && view.kinds.flat().filter((card) => !dealt.includes(card));
}

/** A tap on it opens the story. */
function CrimeCards({ table, openCase }: MiddleProps) {
  const say = words().middle;
  const crime = crimeInSight(table);
  return (
    <Control class="clue-spot" anchor="crime" testId="crime" otherwise={openCase}>
      {crime ? (
        <Reveal cards={crime} turning={table.open === null} size="tiny" />
      ) : (
        <span class="clue-secret">
          {KINDS.map((kind) => (
            <CardBack key={kind} />
          ))}
          <span class="clue-envelope">
            <Icon of={seal} />
          </span>
        </span>
      )}
      <span class="clue-caption">{crime ? say.crime : say.story}</span>
      <span class="unseen">{crime ? list(crime.map(titleOf)) : words().about.crime}</span>
    </Control>
  );
}

function FaceUp({ cards }: { cards: readonly CardId[] }) {
  const title = words().middle.faceUp;
  const text = words().about.faceUp(cards.map(nameOf));
  return (
    <Control class="clue-spot clue-face-up" testId="face-up" explanation={() => ({ title, text })}>
      <span class="clue-cards" aria-hidden="true">
        {cards.map((card) => (
          <Evidence key={card} card={card} size="tiny" />
        ))}
      </span>
      <span class="clue-caption">{title}</span>
      <span class="unseen">{text}</span>
    </Control>
  );
}

interface SlotProps {
  index: number;
  card?: CardId;
  /** What is written where no card lies. */
  empty: string;
  faceDown?: boolean;
  mood?: string | false;
}

function Slot({ index, card, empty, faceDown, mood }: SlotProps) {
  const unknown = faceDown ? <CardBack /> : <span class="card gap">{empty}</span>;
  return (
    <span aria-hidden="true" class={classes("clue-slot", mood)} data-anchor={`slot-${index}`}>
      {card ? <Evidence key={card} card={card} /> : unknown}
      {mood === "shown" && <Icon of={tick} />}
    </span>
  );
}

/** One's own as it is picked; or another's, face down once it is made. */
function AccusationCards({ table, picks }: MiddleProps) {
  const { view } = table;
  const cards = view.named ? cardsOf(view.named) : picks;
  const faceDown = view.phase === "accuse" && !owes(table) && view.waiting.length < view.accusers.length;
  return (
    <div class="clue-cards clue-inquiry naming">
      {KINDS.map((kind, index) => {
        const card = cards.find((each) => kindOf(each) === kind);
        return <Slot key={kind} index={index} card={card} empty={words().middle.slots[kind]} faceDown={faceDown} />;
      })}
    </div>
  );
}

function QuestionCards({ table, picks }: MiddleProps) {
  const { view, open } = table;
  const say = words().middle;
  const heard = picks.length > 0 ? undefined : questionOnTable(view);
  const question = heard && questionOnTable(open?.[heard.asker] ?? view);
  const cards = question?.cards ?? picks;
  const text = question ? sayQuestion(table, question, question === view.asking) : words().about.question;
  return (
    <Control class="clue-cards clue-inquiry" testId="inquiry" explanation={() => ({ title: say.question, text })}>
      <span class="unseen">{text}</span>
      {[0, 1].map((index) => {
        const mood = question?.shown ? (question.shown === cards[index] ? "shown" : "unshown") : false;
        return <Slot key={index} index={index} card={cards[index]} empty={say.question} mood={mood} />;
      })}
      {question && <Sign sign="maybe">{number(view.questions.length + (view.asking ? 1 : 0))}</Sign>}
    </Control>
  );
}

export function Middle(props: MiddleProps) {
  const { view } = props.table;
  const accusing = view.accusers.length > 0;
  if (view.result && view.crime) {
    return (
      <Control class="clue-finale" testId="finale" otherwise={props.openCase}>
        <Reveal cards={cardsOf(view.crime)} turning={props.table.mode === "review"} />
        <span class={props.table.mode === "screen" ? "unseen" : "clue-caption"}>{words().story.readConfession}</span>
      </Control>
    );
  }
  return (
    <div class="clue-middle">
      <CrimeCards {...props} />
      {accusing ? <AccusationCards {...props} /> : <QuestionCards {...props} />}
      <div class="clue-beside">
        {view.face_up.length > 0 && !accusing && <FaceUp cards={view.face_up} />}
        {props.children}
      </div>
    </div>
  );
}
