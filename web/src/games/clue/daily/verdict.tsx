/** After the accusation: the confession, the result to share, and the reasoning step by step. */
import { useEffect } from "preact/hooks";
import type { DailyCase } from "../../../generated/clue";
import { classes } from "../../../pieces/classes";
import { announce } from "../../../pieces/notices";
import { number } from "../../../words/grammar";
import { Evidence, nameOf } from "../cards";
import type { CaseFile } from "../notebook/case-file";
import { Confession } from "../story/confession";
import { words as clue } from "../words";
import { CalendarButton } from "./calendar";
import { type Day, serialOf } from "./days";
import { READER } from "./file";
import { Heading, OtherDay } from "./heading";
import { type Progress, starsFor, streakOn } from "./progress";
import { sayStep } from "./sentences";
import { ShareButton } from "./sharing";
import { Stars } from "./stars";
import { Face, Transcript } from "./transcript";
import { words } from "./words";

interface CaseProps {
  daily: DailyCase;
  file: CaseFile;
}

function Reasoning({ daily, file }: CaseProps) {
  return (
    <section class="panel stack">
      <h2>{words().verdict.reasoning(daily.steps.length)}</h2>
      <ol class="bare-list clue-daily-steps" data-testid="reasoning">
        {daily.steps.map((step, index) => (
          <li key={index} class={classes(step.seat === null && "found")}>
            <b aria-hidden="true">{number(index + 1)}</b>
            <p>{sayStep(daily, file, step)}</p>
            <span aria-hidden="true" class={classes(!step.holds && "lacks")}>
              {step.cards.slice(0, 1).map((card) => (
                <Evidence key={card} card={card} size="tiny" />
              ))}
              {step.seat !== null && <Face file={file} seat={step.seat} />}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Hands({ daily, file }: CaseProps) {
  return (
    <section class="panel stack">
      <h2>{words().verdict.hands}</h2>
      {file.players.map(({ seat, name }) => (
        <div key={seat} class="clue-daily-hand">
          <b>
            <Face file={file} seat={seat} />
            {seat === READER ? words().transcript.you : name}
          </b>
          <span class="clue-cards">
            {daily.hands[seat]?.map((card) => (
              <Evidence key={card} card={card} />
            ))}
          </span>
        </div>
      ))}
    </section>
  );
}

export function Verdict({ daily, file, progress, today }: CaseProps & { progress: Progress; today: Day }) {
  const say = words().verdict;
  const { day } = daily;
  const solved = Boolean(progress.verdict?.solved);
  const named = file.kinds.flat().filter((card) => progress.verdict?.named.includes(card));
  const streak = streakOn(today);
  const title = solved ? say.solved : say.failed;
  useEffect(() => {
    scrollTo(0, 0);
    announce(title);
  }, []);
  return (
    <div class="stack clue-daily-sheet" data-testid="result">
      <Heading day={day} streak={streak} />
      <div class="carpet clue-daily-verdict">
        <h2>{title}</h2>
        {solved && <Stars stars={starsFor(progress.hints)} />}
        <p>{solved ? say.hints(progress.hints) : named.length > 0 && say.named(clue().crime(named.map(nameOf)))}</p>
      </div>
      <div class="panel">
        <Confession serial={serialOf(day)} crime={daily.crime} caught={solved} />
      </div>
      <ShareButton day={day} progress={progress} streak={streak} />
      <div class="clue-daily-links">
        <CalendarButton day={day} />
        <OtherDay day={day} today={today} />
      </div>
      {day === today && <p class="faint">{say.tomorrow}</p>}
      <Reasoning daily={daily} file={file} />
      <Transcript daily={daily} file={file} />
      <Hands daily={daily} file={file} />
    </div>
  );
}
