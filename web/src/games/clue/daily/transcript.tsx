/** The questions, one under another, with a column for what each player said. */
import down from "icon:caret-down-bold";
import magnifier from "picture:magnifying-glass-tilted-left";
import { useEffect, useRef, useState } from "preact/hooks";
import type { DailyCase } from "../../../generated/clue";
import { CardBack } from "../../../pieces/card";
import { classes } from "../../../pieces/classes";
import { Icon, Picture } from "../../../pieces/picture";
import { Portrait } from "../../../pieces/portrait";
import { number } from "../../../words/grammar";
import { Evidence, face, nameOf } from "../cards";
import type { CaseFile, Heard } from "../notebook/case-file";
import { READER } from "./file";
import { words } from "./words";
import "./transcript.css";

const SLACK_PX = 12;

export function Face({ file, seat }: { file: CaseFile; seat: number }) {
  if (seat === READER) return <Picture of={magnifier} class="clue-daily-face" />;
  return <Portrait index={file.players[seat]?.portrait ?? 0} class="clue-daily-face" />;
}

function Said({ heard, seat }: { heard: Heard; seat: number }) {
  const say = words().transcript;
  if (seat === heard.asker) return <span class="clue-daily-said asks">{say.asks}</span>;
  if (heard.passed.includes(seat)) return <span class="clue-daily-said">{say.passes}</span>;
  if (seat !== heard.answerer) return null;
  return (
    <span
      class="clue-daily-shown"
      role="img"
      aria-label={heard.shown ? say.shows(nameOf(heard.shown)) : say.showsUnseen}
    >
      {heard.shown ? <Evidence card={heard.shown} size="tiny" /> : <CardBack size="tiny" />}
    </span>
  );
}

/** Whether a box that scrolls has more below what it shows. */
function useHasMore() {
  const box = useRef<HTMLElement>(null);
  const [hasMore, setHasMore] = useState(false);
  function look() {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = box.current ?? {};
    setHasMore(scrollHeight - scrollTop - clientHeight > SLACK_PX);
  }
  useEffect(() => {
    const observer = new ResizeObserver(look);
    observer.observe(box.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  return { box, hasMore, look };
}

interface TranscriptProps {
  daily: DailyCase;
  file: CaseFile;
  /** Questions to point at, counted from 0. The first is brought into sight. */
  cited?: readonly number[];
}

export function Transcript({ daily, file, cited = [] }: TranscriptProps) {
  const say = words().transcript;
  const { box, hasMore, look } = useHasMore();
  const first = useRef<HTMLTableRowElement>(null);
  useEffect(() => first.current?.scrollIntoView({ block: "nearest" }), [cited.join()]);
  return (
    <div class="carpet clue-transcript" data-testid="transcript">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section ref={box} tabIndex={0} aria-label={say.title} onScroll={look}>
        <table>
          <thead>
            <tr>
              <th scope="col">{say.count(file.questions.length)}</th>
              {file.players.map(({ seat, name }) => (
                <th key={seat} scope="col">
                  <span class="clue-daily-seat">
                    <Face file={file} seat={seat} />
                    <b aria-hidden="true">{number(daily.hand_sizes[seat] ?? 0)}</b>
                  </span>
                  {seat === READER ? say.you : name}
                  <span class="unseen">{say.cards(daily.hand_sizes[seat] ?? 0)}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {file.questions.map((heard, index) => (
              <tr key={index} ref={index === cited[0] ? first : null} class={classes(cited.includes(index) && "cited")}>
                <th scope="row">
                  <span class="clue-daily-asked">
                    <b>{number(index + 1)}</b>
                    <span class="clue-daily-pair" aria-hidden="true">
                      {heard.cards.map((card) => (
                        <Evidence key={card} card={card} size="tiny" />
                      ))}
                    </span>
                    <span>
                      {heard.cards.map((card) => (
                        <span key={card}>{face(card).title} </span>
                      ))}
                    </span>
                  </span>
                </th>
                {file.players.map(({ seat }) => (
                  <td key={seat}>
                    <Said heard={heard} seat={seat} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {hasMore && (
        <span class="clue-daily-more" aria-hidden="true" data-testid="more-questions">
          <Icon of={down} /> {say.more}
        </span>
      )}
    </div>
  );
}
