/** How it ended: the confession, and what each detective had said. */
import tick from "icon:check-bold";
import cross from "icon:x-bold";
import { Part } from "../../pieces/backstage";
import { classes } from "../../pieces/classes";
import { Icon } from "../../pieces/picture";
import { Portrait } from "../../pieces/portrait";
import { cardsOf, Evidence } from "./cards";
import { Confession } from "./story/confession";
import { sayAccusation, sayCrime } from "./telling";
import type { Props } from "./types";
import { words } from "./words";
import "./scores.css";

export function Scores({ table }: Props) {
  const { view } = table;
  const say = words().scores;
  if (!view.crime || !view.ending) return null;
  const crime = cardsOf(view.crime);
  const accusations = view.verdicts.flatMap((verdict) => verdict.accusations);
  const tied = accusations.filter(({ right }) => right).length > 1;
  return (
    <div class="stack clue-outcome">
      <Part>
        <Confession serial={table.serial} crime={view.crime} caught={view.ending === "solved"} />
      </Part>
      <div class="stack clue-scores">
        <p>
          <b>{words().events.revealed(sayCrime(view.crime))}</b>
          <span class="faint">{tied ? say.tied : say.endings[view.ending](view.questions.length)}</span>
        </p>
        <ul class="bare-list">
          <Part>
            {accusations.map((accusation) => (
              <li key={accusation.seat}>
                <Portrait index={table.players[accusation.seat]?.portrait ?? 0} />
                <span>
                  <b>{say.detective(table.name(accusation.seat))}</b>
                  <span class={accusation.right ? "right" : "wrong"}>{accusation.right ? say.right : say.wrong}</span>
                </span>
                {accusation.named && (
                  <span class="clue-cards" role="img" aria-label={sayAccusation(table, accusation)}>
                    {cardsOf(accusation.named).map((card) => (
                      <span key={card} class={classes("clue-slot", !crime.includes(card) && "mistaken")}>
                        <Evidence card={card} size="tiny" />
                        <Icon of={crime.includes(card) ? tick : cross} />
                      </span>
                    ))}
                  </span>
                )}
              </li>
            ))}
          </Part>
        </ul>
      </div>
    </div>
  );
}
