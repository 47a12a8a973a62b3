/** The two buttons beside the hand. */
import type { Move } from "../../generated/clue";
import { MoveButton } from "../../pieces/control";
import { holdsBack } from "./guide";
import { moveOf, owes } from "./picks";
import type { CardId, ClueTable, Props } from "./types";
import { words } from "./words";

function whyNot({ view }: ClueTable): string {
  const { refusals } = words();
  if (view.accusers.length > 0) return refusals.accusation_under_way;
  return view.asking ? refusals.awaiting_answer : refusals.not_your_turn;
}

function buttonOf(move: Move): string {
  if (move.type === "join") return move.joins ? "join" : "decline";
  return move.type === "end_turn" ? "end" : move.type;
}

export function Actions({ table, picks }: Props & { picks: readonly CardId[] }) {
  const { view, legal, hint } = table;
  const say = words().actions;
  const phase = owes(table) ? view.phase : null;
  if (view.crime) return null;

  function button(name: keyof typeof say.buttons, move: Move | undefined, why = whyNot(table)) {
    return {
      use: move && (() => holdsBack(table, move) || table.move(move)),
      why,
      sent: table.sending.some((sent) => buttonOf(sent) === name),
      hinted: move !== undefined && JSON.stringify(move) === JSON.stringify(hint),
      anchor: name,
      testId: name,
      children: say.buttons[name],
    };
  }
  const ofType = (type: Move["type"]) => legal.find((move) => move.type === type);
  const deciding = (joins: boolean) => legal.find((move) => move.type === "join" && move.joins === joins);

  if (phase === "accuse") {
    return <MoveButton key="accuse" {...button("accuse", moveOf(table, picks), say.pickThree)} confirm="always" />;
  }
  if (phase === "join") {
    return (
      <>
        <MoveButton key="join" {...button("join", deciding(true))} tone="danger" confirm="always" />
        <MoveButton key="decline" {...button("decline", deciding(false))} tone="plain" />
      </>
    );
  }
  const ordinary =
    phase === "asked"
      ? button("end", ofType("end_turn"))
      : button("ask", moveOf(table, picks), phase === "ask" ? say.pickTwo : undefined);
  return (
    <>
      <MoveButton key="announce" {...button("announce", ofType("announce"))} tone="danger" confirm="always" />
      <MoveButton key={ordinary.anchor} {...ordinary} />
    </>
  );
}
