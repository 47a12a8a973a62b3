/** Correcting the players of a game that has begun: their names, their order, their number and their hands' sizes. */
import down from "icon:arrow-down-bold";
import up from "icon:arrow-up-bold";
import bin from "icon:trash-bold";
import { useState } from "preact/hooks";
import { Button, IconButton } from "../../../pieces/button";
import { Sheet } from "../../../pieces/sheet";
import { list, number } from "../../../words/grammar";
import { type Box, calledOf, leftOver, ME, SEAT_COUNTS } from "./box";
import type { Keeping } from "./history";
import { PeopleDock, PersonRow } from "./people";
import { questionsOf, withNewcomer, without, withSwapped } from "./seating";
import { words } from "./words";

/** Cards are asked for again only where their number has changed. */
function onwardFrom(box: Box): Partial<Box> {
  const faceUp = leftOver(box) === 0 ? [] : box.faceUp;
  if (box.hand.length !== box.people[ME]?.cards) return { faceUp, stage: "hand" };
  return { faceUp, stage: faceUp.length === leftOver(box) ? "play" : "faceUp" };
}

export function Correction(keeping: Keeping) {
  const { box, step } = keeping;
  const say = words().correction;
  const [leaving, setLeaving] = useState<number | null>(null);
  const names = box.people.map(calledOf);
  const seats = names.length;

  function remove(seat: number) {
    step("players", without(box, seat));
    setLeaving(null);
  }

  function moves(seat: number, name: string) {
    const swapWith = (other: number) => () => step("players", withSwapped(box, seat, other));
    return (
      <>
        <IconButton
          icon={up}
          label={say.earlier(name)}
          testId="earlier"
          disabled={seat === 1}
          onClick={swapWith(seat - 1)}
        />
        <IconButton
          icon={down}
          label={say.later(name)}
          testId="later"
          disabled={seat === seats - 1}
          onClick={swapWith(seat + 1)}
        />
        <IconButton
          icon={bin}
          label={say.remove(name)}
          testId="remove"
          disabled={!SEAT_COUNTS.includes(seats - 1)}
          onClick={() => (questionsOf(box, seat).length > 0 ? setLeaving(seat) : remove(seat))}
        />
      </>
    );
  }

  function warning(seat: number, name: string) {
    const lost = questionsOf(box, seat);
    const sure = (
      <Button tone="danger" testId="remove-player" onClick={() => remove(seat)}>
        {say.remove(name)}
      </Button>
    );
    return (
      <Sheet title={name} onClose={() => setLeaving(null)} footer={sure}>
        <p>{say.loses(name, list(lost.map(number)), lost.length)}</p>
      </Sheet>
    );
  }

  return (
    <>
      <div class="panel stack">
        <h2 class="heading">{words().table.people}</h2>
        <p class="faint">{say.about}</p>
        <ol class="bare-list">
          {box.people.map((person, seat) => (
            <PersonRow key={person.number ?? seat + 1} {...keeping} person={person} seat={seat}>
              {seat !== ME && moves(seat, calledOf(person, seat))}
            </PersonRow>
          ))}
        </ol>
        <Button
          testId="add-player"
          disabled={!SEAT_COUNTS.includes(seats + 1)}
          onClick={() => step("players", withNewcomer(box))}
        >
          {say.add}
        </Button>
      </div>
      <PeopleDock {...keeping} onward={say.done} next={() => step("page", onwardFrom(box))} />
      {leaving !== null && warning(leaving, names[leaving] ?? "")}
    </>
  );
}
