/** A goal card: the icons that it asks for, and how near everyone is. */
import type { Goal, GoalStanding } from "../../generated/life";
import { classes } from "../../pieces/classes";
import { Picture } from "../../pieces/picture";
import { Portrait } from "../../pieces/portrait";
import { list, number } from "../../words/grammar";
import { goalOf, pictureOf, titleOf } from "./deck";
import { offer } from "./picks";
import { Piece } from "./piece";
import { Signs } from "./signs";
import { whoIs } from "./telling";
import type { LifeTable, Props, Sign } from "./types";
import { words } from "./words";
import "./goals.css";

interface GoalProps extends Props {
  standing: GoalStanding;
}

function sayIcons(signs: readonly Sign[]): string {
  const say = words();
  const counted = (sign: Sign) => say.goal.icons(signs.filter((other) => other === sign).length, say.signs[sign]);
  return list([...new Set(signs)].map(counted));
}

function sayStanding(table: LifeTable, { taken_by, missing }: GoalStanding): string {
  const say = words().goal;
  if (taken_by !== null) return say.takenBy(whoIs(table, taken_by));
  return missing.map((signs, seat) => say.lacks(whoIs(table, seat), sayIcons(signs))).join(" ");
}

export function GoalHead({ goal }: { goal: Goal }) {
  return (
    <span class="life-goal-head">
      <Picture of={pictureOf(goal)} />
      <b dir="auto">{titleOf(goal)}</b>
      <span class="life-goal-points">{number(goal.points)}</span>
    </span>
  );
}

/** Each player's icons toward the goal, as a figure on a bar that fills. */
function Race({ table, standing }: GoalProps) {
  const wanted = goalOf(table.view, standing.id).icons.length;
  return (
    <span class="life-race">
      {table.players.map(({ seat, portrait }) => {
        const held = wanted - (standing.missing[seat]?.length ?? 0);
        return (
          <span
            key={seat}
            class={classes("life-runner", held > 0 && wanted - held <= 1 && "near")}
            style={{ "--share": `${(100 * held) / wanted}%` }}
          >
            <Portrait index={portrait} />
            <span dir="ltr">
              <b key={held}>{number(held)}</b>
              <small>/{number(wanted)}</small>
            </span>
          </span>
        );
      })}
    </span>
  );
}

function Standings({ table, standing }: GoalProps) {
  const { icons } = goalOf(table.view, standing.id);
  return (
    <span class="life-standings">
      {table.players.map(({ seat, portrait }) => (
        <span key={seat}>
          <Portrait index={portrait} />
          <Signs of={icons} missing={standing.missing[seat]} />
        </span>
      ))}
    </span>
  );
}

export function GoalCard({ table, standing }: GoalProps) {
  const { view } = table;
  const goal = goalOf(view, standing.id);
  const taker = table.players[standing.taken_by ?? -1];
  const title = words().goal.title(titleOf(goal), goal.points, sayIcons(goal.icons));
  const text = sayStanding(table, standing);
  return (
    <Piece
      {...offer(table, { type: "claim", goal: goal.id })}
      class={classes("life-goal", taker && "taken")}
      confirm="never"
      anchor={`goal-${goal.id}`}
      testId={`goal-${goal.id}`}
      label={`${title}. ${text}`}
      explanation={() => ({ title, text, card: !taker && <Standings table={table} standing={standing} /> })}
    >
      <GoalHead goal={goal} />
      {taker ? (
        <span class="life-taker">
          <Portrait index={taker.portrait} />
          <span>{words().goal.reached(taker.name)}</span>
        </span>
      ) : (
        <>
          <Signs of={goal.icons} missing={standing.missing[view.seat ?? -1]} />
          <Race table={table} standing={standing} />
          {table.mode === "screen" && <Standings table={table} standing={standing} />}
        </>
      )}
    </Piece>
  );
}
