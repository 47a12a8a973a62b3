/** The culprit's own account: played out over the whole board as the game ends, and kept in the result. */
import { useEffect } from "preact/hooks";
import type { Crime } from "../../../generated/clue";
import { classes } from "../../../pieces/classes";
import { MoveButton } from "../../../pieces/control";
import { announce } from "../../../pieces/notices";
import { cardsOf, Evidence } from "../cards";
import { isRevealing, REVEAL_MS, Reveal } from "../reveal";
import type { Props } from "../types";
import { words } from "../words";
import { confessionOf } from "./story";
import "./confession.css";

/** When each of the three lines is spoken, and the ending, once the cards have turned. The first is the longest. */
const SPOKEN_AT_MS = [0, 4500, 7500, 10_000].map((ms) => REVEAL_MS + ms);

/** After this the result comes unasked. It has every word again, for a reader who has not finished. */
export const STAGE_MS = 24_000;

interface ConfessionProps {
  serial: number;
  crime: Crime;
  caught?: boolean;
}

/** Each card beside what the culprit says of it. */
export function Confession({ serial, crime, caught = true }: ConfessionProps) {
  const { heading, lines, ending } = confessionOf(serial, crime, caught);
  return (
    <div class={classes("clue-confession", !caught && "letter")} data-testid="confession">
      <b>{heading}</b>
      {cardsOf(crime).map((card, index) => (
        <div key={card} class="clue-confessed">
          <Evidence card={card} />
          <p>{lines[index]}</p>
        </div>
      ))}
      <p class="clue-ending">{ending}</p>
    </div>
  );
}

export function ConfessionStage({ table, crime, showResult }: Props & { crime: Crime; showResult(): void }) {
  const say = words().story;
  const [winner] = table.view.result?.winners ?? [];
  const { heading, lines, ending } = confessionOf(table.serial, crime, winner !== undefined);
  const at = (index: number) => ({ "--at": `${SPOKEN_AT_MS[index]}ms` });
  const revealing = isRevealing(table);
  useEffect(() => {
    if (!revealing) announce([heading, ...lines, ending].join(" "));
  }, [revealing]);
  return (
    <div class="clue-stage" data-testid="finale">
      <div class="clue-spotlight">
        <Reveal cards={cardsOf(crime)} turning captioned />
      </div>
      <div class={classes("clue-speech", winner === undefined && "letter")} style={at(0)}>
        <h2>{heading}</h2>
        {[...lines, ending].map((line, index) => (
          <p key={index} class={classes(index === lines.length && "clue-ending")} style={at(index)}>
            {line}
          </p>
        ))}
      </div>
      <div class="clue-stage-foot" style={at(0)}>
        <b>{winner === undefined ? say.unsolved : say.solvedBy(table.name(winner))}</b>
        {table.mode !== "screen" && (
          <MoveButton use={!revealing && showResult} confirm="never" testId="to-result">
            {say.toResult}
          </MoveButton>
        )}
      </div>
    </div>
  );
}
