/** A month of cases. Its weeks begin on Saturday in either language, so each row runs from easy to hard. */
import calendar from "icon:calendar-dots-fill";
import earlier from "icon:caret-left-bold";
import later from "icon:caret-right-bold";
import pencil from "icon:pencil-simple-fill";
import cross from "icon:x-bold";
import { useState } from "preact/hooks";
import { linkTo } from "../../../browser/route";
import { Button, IconButton } from "../../../pieces/button";
import { classes } from "../../../pieces/classes";
import { Icon } from "../../../pieces/picture";
import { Sheet } from "../../../pieces/sheet";
import { number } from "../../../words/grammar";
import { after, type Day, monthOf, sayDay, sayMonth, sayWeekday, useToday, WEEK, weekdayOf } from "./days";
import { MOST_STARS, progressOf, starsFor } from "./progress";
import { Stars } from "./stars";
import { words } from "./words";
import "./calendar.css";

export const addressOf = (day: Day): string => `/daily/clue/${day}`;

interface SquareProps {
  day: Day;
  date: number;
  today: Day;
  onClose(): void;
}

function Square({ day, date, today, onClose }: SquareProps) {
  const say = words();
  const progress = progressOf(day);
  const style = { gridColumn: weekdayOf(day) + 1 };
  if (day > today && !progress) {
    return (
      <span class="clue-day" style={style}>
        {number(date)}
      </span>
    );
  }
  const stars = starsFor(progress?.hints ?? 0);
  const state = progress && (progress.verdict ? (progress.verdict.solved ? "solved" : "failed") : "begun");
  const said = { solved: say.stars(stars, MOST_STARS), failed: say.verdict.failed, begun: say.calendar.begun };
  const { href, onClick } = linkTo(addressOf(day));
  function follow(event: MouseEvent) {
    onClick(event);
    onClose();
  }
  return (
    <a
      class={classes("clue-day", state)}
      style={style}
      href={href}
      onClick={follow}
      aria-label={[sayDay(day), state && said[state]].filter(Boolean).join(": ")}
      aria-current={day === today ? "date" : undefined}
      data-testid={`day-${day}`}
    >
      {number(date)}
      {state === "solved" ? <Stars stars={stars} /> : state && <Icon of={state === "begun" ? pencil : cross} />}
    </a>
  );
}

function Calendar({ day, onClose }: { day: Day; onClose(): void }) {
  const say = words().calendar;
  const today = useToday();
  const [shown, show] = useState(day);
  const days = monthOf(shown);
  const first = days[0] as Day;
  const next = after(first, days.length);
  return (
    <Sheet title={say.title} onClose={onClose}>
      <div class="stack">
        <div class="clue-month-name">
          <IconButton
            icon={earlier}
            directed
            label={say.earlier}
            testId="earlier"
            onClick={() => show(after(first, -1))}
          />
          <h2 aria-live="polite">{sayMonth(first)}</h2>
          <IconButton
            icon={later}
            directed
            label={say.later}
            testId="later"
            disabled={next > today}
            onClick={() => show(next)}
          />
        </div>
        <div class="clue-month">
          {Array.from({ length: WEEK }, (_, weekday) => (
            <b key={weekday} aria-hidden="true">
              {sayWeekday(after(first, weekday - weekdayOf(first)))}
            </b>
          ))}
          {days.map((each, index) => (
            <Square key={each} day={each} date={index + 1} today={today} onClose={onClose} />
          ))}
        </div>
        <p class="faint">{say.note}</p>
      </div>
    </Sheet>
  );
}

export function CalendarButton({ day, small }: { day: Day; small?: boolean }) {
  const { title } = words().calendar;
  const [isOpen, setOpen] = useState(false);
  const button = { icon: calendar, testId: "past-days", onClick: () => setOpen(true) };
  return (
    <>
      {small ? <IconButton {...button} label={title} /> : <Button {...button}>{title}</Button>}
      {isOpen && <Calendar day={day} onClose={() => setOpen(false)} />}
    </>
  );
}
