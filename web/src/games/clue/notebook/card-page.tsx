/** One card's own page: all that is known of it, and the pencil. */
import restore from "icon:eraser-fill";
import sure from "icon:magnifying-glass-bold";
import strike from "icon:pencil-simple-slash-fill";
import { Button } from "../../../pieces/button";
import { Choice } from "../../../pieces/fields";
import { announce } from "../../../pieces/notices";
import { Portrait } from "../../../pieces/portrait";
import { Sheet } from "../../../pieces/sheet";
import { sound } from "../../../pieces/sounds";
import { aboutOf, Evidence, titleOf } from "../cards";
import type { CardId } from "../types";
import { words } from "../words";
import { type CaseFile, othersOf, placeOf } from "./case-file";
import {
  type Guess,
  guessed,
  guessOf,
  isSettled,
  marked,
  mayGuess,
  type Pencil,
  type Standing,
  standingOf,
} from "./marks";
import type { Page } from "./notebook";
import { chance, isDeduced, oddsOf, sayEntry, sayFact, sayPlace } from "./reasons";
import "./card-page.css";

type CardPageProps = Page & { card: CardId; onClose(): void };

function Marking({ file, pencil, card, onClose }: CardPageProps & { pencil: Pencil }) {
  const say = words().notebook;
  const now = standingOf(file, pencil.marks, card);
  function button(standing: Standing, icon: readonly string[]) {
    function mark() {
      pencil.write(marked(file, pencil.marks, card, standing));
      announce(say.titled(titleOf(card), standing));
      sound("card");
      onClose();
    }
    return (
      <Button tone={standing === "certain" ? "main" : "plain"} icon={icon} testId={`mark-${standing}`} onClick={mark}>
        {say.mark[standing]}
      </Button>
    );
  }
  return (
    <div class="clue-marking">
      {now === "struck" ? button("open", restore) : button("struck", strike)}
      {now === "certain" ? button("open", restore) : button("certain", sure)}
    </div>
  );
}

function Line({ file, pencil, advice, card, player }: CardPageProps & { player: CaseFile["players"][number] }) {
  const say = words().notebook;
  const { seat, name } = player;
  const entry = sayEntry(file, card, seat);
  const odds = placeOf(file, card) === null ? oddsOf(advice, card)?.seats[seat] : undefined;
  const isOpen = odds !== 0 && odds !== 1;
  const guessing = pencil && isOpen && mayGuess(file, card, seat);
  const notes = [entry, odds !== undefined && isOpen && words().coach.seatOdds(name, chance(odds))].filter(Boolean);
  if (!guessing && notes.length === 0) return null;
  return (
    <li class="clue-line" data-testid={`line-${seat}`}>
      <Portrait index={player.portrait} />
      {guessing ? (
        <Choice<Guess | undefined>
          label={name}
          note={notes.join(" ")}
          among={[
            ["holds", say.guesses.holds],
            ["lacks", say.guesses.lacks],
            [undefined, say.guesses.unknown],
          ]}
          value={guessOf(file, pencil.marks, card, seat)}
          onChange={(guess) => pencil.write(guessed(pencil.marks, card, seat, guess))}
        />
      ) : (
        <p>{notes.join(" ")}</p>
      )}
    </li>
  );
}

export function CardPage(props: CardPageProps) {
  const { file, pencil, advice, card, onClose } = props;
  const odds = oddsOf(advice, card)?.crime;
  const facts = advice?.facts.filter((fact) => fact.card === card && isDeduced(fact)) ?? [];
  const footer = pencil && !isSettled(file, card) && odds !== 0 && odds !== 1 && <Marking {...props} pencil={pencil} />;
  return (
    <Sheet title={titleOf(card)} onClose={onClose} footer={footer}>
      <div class="stack">
        <div class="clue-card-page">
          <Evidence card={card} size="normal" />
          <div>
            <p class="faint">{aboutOf(card)}</p>
            <b>{sayPlace(file, card) ?? (odds !== undefined && words().coach.crimeOdds(chance(odds)))}</b>
          </div>
        </div>
        {facts.map((fact) => (
          <p key={fact.seat} class="clue-fact">
            {sayFact(file, fact)}
          </p>
        ))}
        <ul class="stack bare-list">
          {othersOf(file).map((player) => (
            <Line key={player.seat} {...props} player={player} />
          ))}
        </ul>
      </div>
    </Sheet>
  );
}
