/** Where a case is solved: the questions, the notebook, hints, and the one accusation. */
import bulb from "icon:lightbulb-fill";
import { useLayoutEffect, useState } from "preact/hooks";
import type { DailyCase } from "../../../generated/clue";
import { Button } from "../../../pieces/button";
import { classes } from "../../../pieces/classes";
import { MoveButton, type Use } from "../../../pieces/control";
import { sound } from "../../../pieces/sounds";
import { KINDS, kindOf, nameOf } from "../cards";
import type { CaseFile } from "../notebook/case-file";
import { isSettled, type Marks, standingOf } from "../notebook/marks";
import { Notebook } from "../notebook/notebook";
import type { CardId } from "../types";
import { words as clue } from "../words";
import { CalendarButton } from "./calendar";
import { nameAt } from "./file";
import { following, type Hint, hintFor, questionsOf } from "./hints";
import { HowButton } from "./how";
import { type Progress, starsFor } from "./progress";
import { sayStep } from "./sentences";
import { Stars } from "./stars";
import { Transcript } from "./transcript";
import { words } from "./words";
import "./desk.css";

interface DeskProps {
  daily: DailyCase;
  file: CaseFile;
  progress: Progress;
  keep(progress: Progress): void;
  accuse(cards: readonly CardId[]): void;
}

function sayHint(hint: Hint, file: CaseFile): string | null {
  const say = words().desk;
  if (hint.type !== "mistake") return hint.type === "ready" ? say.ready : null;
  const card = nameOf(hint.card);
  return hint.seat === null ? say.wrongStanding(card) : say.wrongGuess(nameAt(file, hint.seat), card);
}

/** Rings these cards in the notebook. */
function usePointing(cards: readonly CardId[]): void {
  useLayoutEffect(() => {
    const columns = cards.map((card) => document.querySelector(`[data-anchor="file-${card}"]`));
    const point = (isPointed: boolean) => () => {
      for (const column of columns) column?.toggleAttribute("data-pointed", isPointed);
    };
    point(true)();
    return point(false);
  }, [cards.join()]);
}

export function Desk({ daily, file, progress, keep, accuse }: DeskProps) {
  const say = words().desk;
  const { marks } = progress;
  const [hint, setHint] = useState<Hint | null>(null);
  /** Null until the player means to accuse. */
  const [picks, setPicks] = useState<readonly CardId[] | null>(null);
  const step = picks ? undefined : daily.steps[progress.hinted ?? -1];
  const cards = file.kinds.flat();
  const named = cards.filter((card) => picks?.includes(card));
  const isWhole = named.length === KINDS.length;
  usePointing(step?.cards ?? (!picks && hint?.type === "mistake" ? [hint.card] : []));

  function write(changed: Marks) {
    setHint(null);
    keep({ ...progress, marks: changed, hinted: null, isReady: false });
  }

  function giveHint() {
    const next = hintFor(daily, file, marks);
    const hinted = next.type === "step" ? next.number : null;
    // To be told that one has finished is free only if a hint has just finished it. Otherwise it would test a guess.
    const isReady = next.type === "ready";
    const hints = progress.hints + Number(!isReady || (progress.hinted === null && !progress.isReady));
    setHint(next);
    keep({ ...progress, marks: following(next, daily, file, marks), hints, hinted, isReady });
    sound("card");
  }

  function picking(card: CardId): Use {
    if (isSettled(file, card)) return { why: say.seen };
    const others = named.filter((other) => kindOf(other) !== kindOf(card));
    if (named.includes(card)) return { selected: true, otherwise: () => setPicks(others) };
    const pick = () => setPicks([...others, card]);
    return others.length < named.length ? { otherwise: pick } : { use: pick };
  }

  function status(): string {
    if (picks) return isWhole ? say.picked(clue().crime(named.map(nameOf))) : say.pick;
    return step ? sayStep(daily, file, step) : ((hint && sayHint(hint, file)) ?? say.read);
  }

  return (
    <div class="clue-daily-desk" data-testid="desk">
      <div class={classes("clue-daily-status", !picks && (step || hint) && "hinting")}>
        <p role="status" data-testid="status">
          {status()}
        </p>
        {!picks && <Stars stars={starsFor(progress.hints)} />}
      </div>
      <Transcript daily={daily} file={file} cited={step && questionsOf(step)} />
      <Notebook file={file} pencil={{ marks, write }} advice={null} picking={picks && picking} />
      {picks ? (
        <div key="accusing" class="clue-daily-buttons">
          <MoveButton
            tone="danger"
            confirm="always"
            testId="accuse"
            use={isWhole && (() => accuse(named))}
            why={say.pick}
          >
            {clue().actions.buttons.accuse}
          </MoveButton>
          <Button testId="not-yet" onClick={() => setPicks(null)}>
            {say.back}
          </Button>
        </div>
      ) : (
        <div key="reading" class="clue-daily-buttons">
          <MoveButton
            confirm="never"
            testId="announce"
            use={() => setPicks(cards.filter((card) => standingOf(file, marks, card) === "certain"))}
          >
            {say.accuse}
          </MoveButton>
          <Button icon={bulb} testId="hint" onClick={giveHint}>
            {say.hint}
          </Button>
          <HowButton small />
          <CalendarButton day={daily.day} small />
        </div>
      )}
    </div>
  );
}
