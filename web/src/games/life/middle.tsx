/** The middle of the carpet: the draw pile, the goals and the discards. */
import { Part } from "../../pieces/backstage";
import { Pile } from "../../pieces/card";
import { classes } from "../../pieces/classes";
import { useLagging } from "../../pieces/tasks";
import { LifeCard } from "./cards";
import { cardOf } from "./deck";
import { GoalCard } from "./goals";
import { drawCounts, offer, putBack, wantOf, whyNotNow } from "./picks";
import { Piece } from "./piece";
import { Question } from "./question";
import type { Props } from "./types";
import { words } from "./words";
import "./middle.css";

/** A tap draws all that the salary allows. The tray offers fewer. */
function DrawPile({ table }: Props) {
  const { view } = table;
  const say = words().table;
  const most = drawCounts(table).pop();
  const lifted = wantOf(table) !== null;
  const drawing = table.sending.find((move) => move.type === "draw");
  const count = drawing?.count ?? (lifted ? undefined : most);
  return (
    <Piece
      {...(count && offer(table, { type: "draw", count }))}
      otherwise={lifted && (() => putBack(table))}
      why={table.mode === "play" && !view.result ? whyNotNow(table) : undefined}
      class="life-pile life-draw"
      anchor="draw"
      testId="draw"
      label={[count && say.draw(count), say.left(view.draw_pile)].filter(Boolean).join(words().comma)}
      explanation={() => ({ title: say.left(view.draw_pile), text: words().about.pile })}
    >
      <Pile anchor="pile" count={view.draw_pile} label={count ? say.draw(count) : say.pile} />
    </Piece>
  );
}

export function Middle({ table, spread }: Props & { spread(): void }) {
  const { view } = table;
  const say = words().table;
  const [top] = view.discards.slice(-1);
  // What is under the question can be hidden a frame late, but must be back as soon as it can be tapped.
  const isAsking = useLagging(view.pending !== null) && view.pending !== null;
  return (
    <div class={classes("life-middle", isAsking && "asking")} data-anchor="middle">
      <DrawPile table={table} />
      <div class="life-goals">
        {view.goals.map((standing) => (
          <Part key={standing.id}>
            <GoalCard table={table} standing={standing} />
          </Part>
        ))}
      </div>
      <Piece
        class="life-pile life-discards life-untitled bare"
        testId="discards"
        label={[say.allDiscards, say.cards(view.discards.length)].join(words().comma)}
        otherwise={spread}
      >
        <Pile anchor="discards" count={view.discards.length} label={say.discards}>
          {top ? <LifeCard card={cardOf(view, top)} /> : <span class="card gap" />}
        </Pile>
      </Piece>
      {view.pending && <Question key={view.turn_number} table={table} event={view.pending} />}
    </div>
  );
}
