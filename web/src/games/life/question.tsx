/** The question of Insurance. Nothing that is seen or heard here depends on the hand: a neighbour may be looking. */
import umbrella from "icon:umbrella-fill";
import { useEffect, useState } from "preact/hooks";
import type { Announced } from "../../generated/life";
import { MoveButton } from "../../pieces/control";
import { toast } from "../../pieces/notices";
import { list, number } from "../../words/grammar";
import { LifeCard } from "./cards";
import { cardOf, named } from "./deck";
import { whoIs } from "./news";
import { offer } from "./picks";
import type { LifeTable, Props } from "./types";
import { words } from "./words";
import "./question.css";

const TICK_MS = 100;

/** Null for a screen that did not see the question put, as after a reload, and so cannot know. */
function useSecondsLeft(table: LifeTable): number | null {
  const sawItPut = table.mode !== "review" && table.events.some((event) => event.type === "announced");
  const [left, setLeft] = useState(sawItPut ? (table.view.options.insurance_seconds ?? null) : null);
  useEffect(() => {
    if (left === null || table.paused) return;
    const ends = performance.now() + left * 1000;
    const timer = setInterval(() => setLeft(Math.max(0, ends - performance.now()) / 1000), TICK_MS);
    return () => clearInterval(timer);
  }, [table.paused]);
  return left;
}

function Fuse({ table }: Props) {
  const left = useSecondsLeft(table);
  if (left === null) return null;
  const seconds = Math.ceil(left);
  return (
    <div class="life-fuse" role="timer" aria-label={words().question.secondsLeft(seconds)} data-testid="fuse">
      <b>{number(seconds)}</b>
      <span>
        <i style={{ transform: `scaleX(${left / (table.view.options.insurance_seconds ?? left)})` }} />
      </span>
    </div>
  );
}

function sayThreat(table: LifeTable, event: Announced): string {
  const { view } = table;
  const say = words().question;
  const own = event.at_stake.filter((card) => view.stories[view.seat ?? -1]?.includes(card));
  const cards = list((own.length > 0 ? own : event.at_stake).map((card) => named(cardOf(view, card))));
  const { effect } = cardOf(view, event.card);
  if (effect === "steal") return say.steal(cards, whoIs(table, event.seat));
  return effect === "remove" || effect === "return" ? say[effect](cards) : say.discard;
}

export function Question({ table, event }: Props & { event: Announced }) {
  const targets = event.targets.map((seat) => whoIs(table, seat));
  // Such a table waits until the people have answered.
  const isPatient = table.lesson || table.settings.calm;
  return (
    <div class="life-question" data-urgent data-testid="question">
      <span data-anchor="event">
        <LifeCard card={cardOf(table.view, event.card)} />
      </span>
      <div>
        <b>{words().question.against(whoIs(table, event.seat), targets)}</b>
        <p>{sayThreat(table, event)}</p>
        {!isPatient && <Fuse table={table} />}
      </div>
    </div>
  );
}

export function Answers({ table }: Props) {
  const say = words();
  const allow = offer(table, { type: "allow" });
  return (
    <>
      <MoveButton
        {...offer(table, { type: "insure" })}
        otherwise={allow.use && (() => toast(say.refusals.no_insurance))}
        confirm="never"
        icon={umbrella}
        anchor="insure"
        testId="insure"
      >
        {say.question.insure}
      </MoveButton>
      <MoveButton {...allow} tone="plain" confirm="never" anchor="allow" testId="allow">
        {say.question.allow}
      </MoveButton>
    </>
  );
}
