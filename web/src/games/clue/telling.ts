/** The game in sentences: the status line, the log, and what a screen reader hears. */
import type { Accusation, Crime, Event } from "../../generated/clue";
import type { Moment } from "../contract";
import { cardsOf, nameOf } from "./cards";
import { type CaseFile, type Heard, whoIs } from "./notebook/case-file";
import { owes, picksOf } from "./picks";
import { isRevealing } from "./reveal";
import type { ClueTable } from "./types";
import { words } from "./words";

type People = Pick<CaseFile, "seat" | "players">;

const peopleOf = ({ view, players, mode }: ClueTable): People => ({
  seat: mode === "review" ? null : view.seat,
  players,
});

export const sayCrime = (crime: Crime): string => words().crime(cardsOf(crime).map(nameOf));

function sayAnswer(people: People, { asker, answerer, shown }: Heard): string {
  const say = words().events;
  if (answerer === null) return say.unanswered;
  return say.showed(whoIs(people, answerer), whoIs(people, asker), shown && nameOf(shown));
}

export function sayHeard(people: People, question: Heard, unfinished = false): string {
  const say = words().events;
  const passers = question.answerer === null ? [] : question.passed.map((seat) => whoIs(people, seat));
  const passes = passers.length > 0 ? [say.passed(passers)] : [];
  const asked = say.asked(whoIs(people, question.asker), question.cards.map(nameOf));
  return [asked, ...passes, ...(unfinished ? [] : [sayAnswer(people, question)])].join(" ");
}

export const sayQuestion = (table: ClueTable, question: Heard, unfinished = false): string =>
  sayHeard(peopleOf(table), question, unfinished);

export function sayAccusation(table: ClueTable, { seat, named, right }: Accusation): string {
  return words().events.accused(whoIs(peopleOf(table), seat), named && sayCrime(named), right);
}

export function status(table: ClueTable): { text: string; mine: boolean } {
  const { view } = table;
  const say = words().status;
  const people = peopleOf(table);
  const mine = owes(table);
  const asker = table.name(view.turn);
  const awaited = view.waiting.map(table.name);

  function lately(): string {
    const verdict = view.verdicts.find(({ after }) => after === view.questions.length);
    const question = view.questions[view.questions.length - 1];
    if (verdict) return words().events.wentOut(whoIs(people, view.out[view.out.length - 1] ?? 0));
    return question ? sayAnswer(people, question) : "";
  }

  function text(): string {
    const cards = view.asking?.cards ?? [];
    switch (view.phase) {
      case "ask":
        if (!mine) return `${lately()} ${say.turnOf(asker)}`;
        return say.ask[picksOf(table)?.length ?? 0] ?? "";
      case "asked":
        return `${lately()} ${mine ? say.asked : say.mayAccuse(asker)}`;
      case "show": {
        const held = cards.filter((card) => view.hand.includes(card)).map(nameOf);
        return mine ? say.show(asker, held) : say.showing(awaited[0] ?? "");
      }
      case "join":
        return mine ? say.join(asker) : say.deciding(awaited);
      case "accuse":
        if (!mine) return say.accusing(awaited);
        return view.players === 2 && view.turn !== view.seat ? say.mustJoin(asker) : say.accuse;
      case "over":
        return view.crime ? words().events.revealed(sayCrime(view.crime)) : "";
    }
  }

  return { text: isRevealing(table) ? say.revealing : text().trim(), mine };
}

export function tell(event: Event, table: ClueTable): string | null {
  const say = words().events;
  const who = (seat: number) => whoIs(peopleOf(table), seat);
  switch (event.type) {
    case "turn_began":
      return event.seat === table.view.seat ? null : words().status.turnOf(table.name(event.seat));
    case "asked":
      return say.asked(who(event.seat), event.cards.map(nameOf));
    case "passed":
      return say.passed([who(event.seat)]);
    case "unanswered":
      return say.unanswered;
    case "showed":
      return table.events.some(({ type }) => type === "saw") ? null : say.showed(who(event.seat), who(event.to), null);
    case "saw":
      return say.showed(who(event.seat), who(event.to), nameOf(event.card));
    case "announced":
      return say.announced(who(event.seat));
    case "decided":
      return say.decided(who(event.seat));
    case "gathered":
      return event.accusers.length > 1 ? say.gathered(event.accusers.map(table.name)) : null;
    case "named":
      return say.named(who(event.seat));
    case "peeked":
    case "revealed":
      return say.revealed(sayCrime(event.crime));
    case "went_out":
      return say.wentOut(who(event.seat));
  }
}

export function moment(event: Event, table: ClueTable): Moment | null {
  // The last to go out ends the game, and the confession has the stage.
  if (event.type !== "went_out" || table.view.result) return null;
  const say = words().events;
  const text = say.wentOut(whoIs(peopleOf(table), event.seat));
  return { kind: "catch", title: say.wrongly, text, seats: [event.seat] };
}

export function log(table: ClueTable): string[] {
  const { view, open } = table;
  const say = words().events;
  const lines = view.face_up.map((card) => say.faceUp(nameOf(card)));
  const revealing = isRevealing(table);
  const verdicts = revealing ? view.verdicts.slice(0, -1) : view.verdicts;
  function addVerdicts(questions: number) {
    for (const verdict of verdicts.filter(({ after }) => after === questions)) {
      lines.push(...verdict.accusations.map((accusation) => sayAccusation(table, accusation)));
    }
  }
  addVerdicts(0);
  for (const [index, question] of view.questions.entries()) {
    lines.push(say.numbered(index + 1, sayQuestion(table, open?.[question.asker]?.questions[index] ?? question)));
    addVerdicts(index + 1);
  }
  if (view.asking) lines.push(say.numbered(view.questions.length + 1, sayQuestion(table, view.asking, true)));
  if (view.accusers.length > 0) lines.push(say.announced(whoIs(peopleOf(table), view.turn)));
  if (view.crime && !revealing) lines.push(say.revealed(sayCrime(view.crime)));
  return lines;
}
