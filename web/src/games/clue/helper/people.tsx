/** The list of players, as a new game and a correction both have it. */
import minus from "icon:minus-bold";
import plus from "icon:plus-bold";
import type { ComponentChildren } from "preact";
import { PORTRAITS } from "../../../generated/constants";
import { Button, IconButton } from "../../../pieces/button";
import { classes } from "../../../pieces/classes";
import { Portrait } from "../../../pieces/portrait";
import { number } from "../../../words/grammar";
import { type Box, calledOf, labelOf, leftOver, ME, type Person } from "./box";
import { Dock, UndoButton } from "./dock";
import type { Keeping } from "./history";
import { lookAlikes } from "./names";
import { words } from "./words";

const LONGEST_NAME = 20;

const namesakesIn = ({ people }: Box): number[] => lookAlikes(people.map(calledOf));

interface PersonRowProps extends Keeping {
  person: Person;
  seat: number;
  /** More buttons, which put the name on a line of its own. */
  children?: ComponentChildren;
}

export function PersonRow({ box, step, person, seat, children }: PersonRowProps) {
  const say = words().table;
  const label = labelOf(person, seat);
  function changed(to: Partial<Person>): Partial<Box> {
    const swapped = (other: Person) =>
      other.portrait === to.portrait ? { ...other, portrait: person.portrait } : other;
    return { people: box.people.map((other) => (other === person ? { ...person, ...to } : swapped(other))) };
  }
  const deal = (more: number) => () => step("players", changed({ cards: person.cards + more }));
  return (
    <li class={classes("clue-person", Boolean(children) && "movable")} data-testid={`person-${seat}`}>
      <button
        type="button"
        aria-label={say.portrait(label)}
        onClick={() => step("players", changed({ portrait: (person.portrait + 1) % PORTRAITS }))}
      >
        <Portrait index={person.portrait} />
      </button>
      {seat === ME ? (
        <b>{label}</b>
      ) : (
        <input
          class="text-field"
          dir={person.name ? "auto" : undefined}
          maxLength={LONGEST_NAME}
          aria-label={say.name(label)}
          aria-invalid={namesakesIn(box).includes(seat)}
          placeholder={label}
          value={person.name}
          onInput={(event) => step(`name-${seat}`, changed({ name: event.currentTarget.value }))}
        />
      )}
      {children && <div class="clue-person-moves">{children}</div>}
      <IconButton
        icon={minus}
        label={say.fewer(label)}
        testId="fewer"
        disabled={person.cards === 1}
        onClick={deal(-1)}
      />
      <output aria-label={say.cards(label)}>{number(person.cards)}</output>
      <IconButton icon={plus} label={say.more(label)} testId="more" disabled={leftOver(box) <= 0} onClick={deal(1)} />
    </li>
  );
}

function troubleWith(box: Box): string | null {
  const say = words().table;
  const [namesake] = namesakesIn(box);
  if (namesake !== undefined) return say.sameName(calledOf(box.people[namesake] as Person, namesake));
  return leftOver(box) < 0 ? say.tooMany(-leftOver(box)) : null;
}

/** The way on from the list, once nothing in it is wrong. */
export function PeopleDock({ box, undo, onward, next }: Keeping & { onward: string; next(): void }) {
  const say = words().table;
  const trouble = troubleWith(box);
  const losesFaceUp = leftOver(box) === 0 && box.faceUp.length > 0;
  const prompt = trouble ?? (losesFaceUp ? say.noneFaceUp : say.leftOver(leftOver(box)));
  return (
    <Dock prompt={prompt} trouble={trouble !== null} tools={<UndoButton undo={undo} />}>
      <Button tone="main" testId="next" disabled={trouble !== null} onClick={next}>
        {onward}
      </Button>
    </Dock>
  );
}
