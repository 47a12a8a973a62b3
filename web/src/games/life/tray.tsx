/** What is the player's alone: the lifestyle, the hand, and the few buttons that no card can stand for. */
import { Part } from "../../pieces/backstage";
import { Button } from "../../pieces/button";
import { Card } from "../../pieces/card";
import { classes } from "../../pieces/classes";
import { MoveButton } from "../../pieces/control";
import { Hand } from "../../pieces/hand";
import { aboutOf, effectOf, face, labelOf } from "./cards";
import { cardOf } from "./deck";
import { LifestyleCard } from "./lifestyle";
import { drawCounts, handUse, isAsked, offer, picksOf, putBack, toDiscard, wantOf } from "./picks";
import { Answers } from "./question";
import type { Props } from "./types";
import { words } from "./words";
import "./tray.css";

/** With more cards than each of these, the hand's cards are made smaller. */
const CROWDS = [4, 5, 6, 7];

function Actions({ table }: Props) {
  const { view } = table;
  const say = words().table;
  const { card: lifted } = picksOf(table);
  const want = wantOf(table);
  if (isAsked(table) && table.mode === "play") return <Answers table={table} />;
  if (want && lifted) {
    const card = cardOf(view, lifted);
    return (
      <>
        <p class="life-caption">{want === "pay" ? words().about.cost(card.cost) : effectOf(card)}</p>
        <span class="life-put-back" data-anchor="put-back">
          <Button testId="put-back" onClick={() => putBack(table)}>
            {say.putBack}
          </Button>
        </span>
      </>
    );
  }
  return (
    <>
      <LifestyleCard view={view} />
      {drawCounts(table)
        .slice(0, -1)
        .map((count) => (
          <MoveButton
            key={count}
            {...offer(table, { type: "draw", count })}
            tone="plain"
            class="life-fewer"
            testId={`draw-${count}`}
          >
            {say.draw(count)}
          </MoveButton>
        ))}
    </>
  );
}

export function Tray({ table }: Props) {
  const { view } = table;
  const want = wantOf(table);
  const spending = want === "pay" || toDiscard(table) > 0;
  const choosing = view.phase === "act" && view.turn === view.seat;
  const { spent } = picksOf(table);
  const crowd = CROWDS.filter((most) => view.hand.length > most).length;
  return (
    <div
      class={classes(
        "life-tray",
        `crowd-${crowd}`,
        (crowd === 2 || crowd === 3) && "narrow",
        spending && "spending",
        view.pending && "asking",
      )}
    >
      <div class="life-actions">
        <Part>
          <Actions table={table} />
        </Part>
      </div>
      <div class="life-hand">
        <Hand>
          {view.hand_notes.map((note) => {
            const card = cardOf(view, note.card);
            const use = handUse(table, card.id);
            const shown = face(card, note);
            return (
              <Card
                key={card.id}
                {...shown}
                {...use}
                class={classes(shown.class, spending && spent.includes(card.id) && "spent")}
                label={labelOf(card, note)}
                about={aboutOf(card)}
                dimmed={choosing && !spending && !use.selected && (want !== null || note.refusal !== null)}
                anchor={`hand-${card.id}`}
                testId={`hand-${card.id}`}
              />
            );
          })}
        </Hand>
        {view.hand.length === 0 && <p class="life-empty-hand">{words().table.emptyHand}</p>}
      </div>
    </div>
  );
}
