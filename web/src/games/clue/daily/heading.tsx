/** Which day it is, how hard its case, and the streak. */
import fire from "picture:fire";
import { linkTo } from "../../../browser/route";
import { classes } from "../../../pieces/classes";
import { Picture } from "../../../pieces/picture";
import { addressOf } from "./calendar";
import { after, type Day, sayDay, weekdayOf } from "./days";
import { isInTime, progressOf } from "./progress";
import { words } from "./words";

export function Heading({ day, streak }: { day: Day; streak: number }) {
  const say = words();
  const level = weekdayOf(day);
  return (
    <div class="clue-daily-heading">
      <div>
        <b data-testid="day">{sayDay(day)}</b>
        <span class="clue-daily-level">
          <span aria-hidden="true">
            {say.levels.map((name, index) => (
              <i key={name} class={classes(index <= level && "reached")} style={{ height: `${4 + 1.5 * index}px` }} />
            ))}
          </span>
          {say.levels[level]}
        </span>
      </div>
      {streak > 0 && (
        <span class="clue-daily-streak" data-testid="streak">
          <Picture of={fire} />
          {say.streak(streak)}
        </span>
      )}
    </div>
  );
}

/** The way to today's case from any other, and from today's to one that midnight interrupted. */
export function OtherDay({ day, today }: { day: Day; today: Day }) {
  const say = words();
  const yesterday = after(today, -1);
  const isOpen = progressOf(yesterday) && isInTime(yesterday, today);
  if (day === today && !isOpen) return null;
  return (
    <a class="button plain" data-testid="other-day" {...linkTo(addressOf(day === today ? yesterday : today))}>
      {day === today ? say.yesterdays : say.todays}
    </a>
  );
}
