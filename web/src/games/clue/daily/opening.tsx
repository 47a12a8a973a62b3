/** Before a case is begun: its story, and the reader's cards. */
import type { DailyCase } from "../../../generated/clue";
import { MoveButton } from "../../../pieces/control";
import { Evidence } from "../cards";
import house from "../pictures/house.svg";
import { openingOf } from "../story/story";
import type { CardId } from "../types";
import { CalendarButton } from "./calendar";
import { type Day, serialOf } from "./days";
import { Heading, OtherDay } from "./heading";
import { HowButton } from "./how";
import { isInTime, streakOn } from "./progress";
import { words } from "./words";

function Cards({ cards, caption }: { cards: readonly CardId[]; caption: string }) {
  if (cards.length === 0) return null;
  return (
    <figure>
      <span class="clue-cards">
        {cards.map((card) => (
          <Evidence key={card} card={card} />
        ))}
      </span>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

export function Opening({ daily, today, begin }: { daily: DailyCase; today: Day; begin(): void }) {
  const say = words();
  const { day } = daily;
  const { title, text } = openingOf(serialOf(day));
  return (
    <div class="stack clue-daily-sheet" data-testid="opening">
      <Heading day={day} streak={streakOn(today)} />
      <div class="carpet stack clue-daily-story">
        <img src={house} alt="" />
        <h2>{title}</h2>
        <p>{text}</p>
        <div class="clue-daily-dealt">
          <Cards cards={daily.hand} caption={say.hand} />
          <Cards cards={daily.face_up} caption={say.faceUp} />
        </div>
      </div>
      <p class="faint">{isInTime(day, today) ? say.how.short : `${say.how.short} ${say.late}`}</p>
      <MoveButton class="clue-daily-begin" confirm="never" testId="begin" use={begin}>
        {say.begin}
      </MoveButton>
      <div class="clue-daily-links">
        <HowButton />
        <CalendarButton day={day} />
        <OtherDay day={day} today={today} />
      </div>
    </div>
  );
}
