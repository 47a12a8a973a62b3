/** The case of the day. docs/daily-case.md says how it plays. */
import { useState } from "preact/hooks";
import { linkTo } from "../../../browser/route";
import { useTransport } from "../../../connection/transport";
import type { DailyCase } from "../../../generated/clue";
import { Button } from "../../../pieces/button";
import { sound } from "../../../pieces/sounds";
import { useFetched } from "../../../screens/fetched";
import { words as shared } from "../../../words";
import { sayRefusal } from "../../../words/refusal";
import { cardsOf } from "../cards";
import type { CardId } from "../types";
import { addressOf } from "./calendar";
import { after, type Day, isDay, today as readClock, useToday } from "./days";
import { Desk } from "./desk";
import { fileOf } from "./file";
import { Opening } from "./opening";
import { useProgress } from "./progress";
import { Verdict } from "./verdict";
import { words } from "./words";
import "./daily.css";

function Case({ daily, today }: { daily: DailyCase; today: Day }) {
  const [progress, keep] = useProgress(daily.day);
  const file = fileOf(daily);
  if (!progress) {
    const begin = () => keep({ begun: readClock(), marks: {}, hints: 0, hinted: null, verdict: null });
    return <Opening daily={daily} today={today} begin={begin} />;
  }
  if (progress.verdict) return <Verdict daily={daily} file={file} progress={progress} today={today} />;

  const accuse = (named: readonly CardId[]) => {
    const solved = cardsOf(daily.crime).every((card) => named.includes(card));
    keep({ ...progress, marks: {}, hinted: null, verdict: { on: readClock(), solved, named } });
    sound(solved ? "win" : "bad");
  };
  return <Desk daily={daily} file={file} progress={progress} keep={keep} accuse={accuse} />;
}

function Fetching({ day, today }: { day: Day; today: Day }) {
  const transport = useTransport();
  const { value, failure, retry } = useFetched(() => transport.daily("clue", day) as Promise<DailyCase>, day);
  if (value) return <Case daily={value} today={today} />;
  return (
    <div class="panel stack clue-daily-sheet trouble" data-testid={failure && "trouble"}>
      <p role="status">{failure ? sayRefusal(failure, words().troubles) : words().making}</p>
      {failure && failure !== "too_old" && (
        <Button tone="main" onClick={retry ?? (() => location.reload())}>
          {shared().retry}
        </Button>
      )}
    </div>
  );
}

export default function Daily({ day: asked }: { day: string }) {
  const say = words();
  const today = useToday();
  // Midnight must not change the case under a player's hands.
  const [day] = useState(asked || today);
  // It is tomorrow already for a relative further east, who may have sent the link.
  if (isDay(day) && day <= after(today, 1)) return <Fetching day={day} today={today} />;
  return (
    <div class="panel stack clue-daily-sheet trouble" data-testid="trouble">
      <p role="alert">{isDay(day) ? say.notYet : say.noSuchDay}</p>
      <a class="button main" {...linkTo(addressOf(today))}>
        {say.todays}
      </a>
    </div>
  );
}
