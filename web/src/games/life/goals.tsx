/** A goal card: the icons that it asks for, and how near everyone is. */
import type { Goal, GoalStanding } from "../../generated/life";
import { classes } from "../../pieces/classes";
import { Picture } from "../../pieces/picture";
import { Portrait } from "../../pieces/portrait";
import { number } from "../../words/grammar";
import { goalOf, pictureOf, titleOf } from "./deck";
import { whoIs } from "./news";
import { offer } from "./picks";
import { Piece } from "./piece";
import { countOf, kindsIn, Signs, sayIcons } from "./signs";
import type { LifeTable, Props, Sign } from "./types";
import { words } from "./words";
import "./goals.css";

interface GoalProps extends Props {
  standing: GoalStanding;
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

interface Progress {
  held: number;
  wanted: number;
}

const filled = ({ held, wanted }: Progress) => ({ "--share": `${(100 * held) / wanted}%` });

function progressIn(sign: Sign, icons: readonly Sign[], missing: readonly Sign[]): Progress {
  const wanted = countOf(icons, sign);
  return { held: wanted - countOf(missing, sign), wanted };
}

function Fraction({ held, wanted }: Progress) {
  return (
    <span class="life-fraction" dir="auto">
      <b key={held}>{number(held)}</b>
      <small>
        <span>{words().goal.outOf}</span>
        {number(wanted)}
      </small>
    </span>
  );
}

/** One kind of icon: how many the goal asks for, and with `missing` how many of them a player has. */
function Need({ sign, icons, missing }: { sign: Sign; icons: readonly Sign[]; missing?: readonly Sign[] }) {
  const progress = missing && progressIn(sign, icons, missing);
  return (
    <span class={classes("life-need", missing && !missing.includes(sign) && "met")}>
      <Signs of={[sign]} />
      {progress ? <Fraction {...progress} /> : <b dir="ltr">×{number(countOf(icons, sign))}</b>}
    </span>
  );
}

/** Every icon that the goal asks for, hollow until the player has it. */
function Pips({ icons, missing }: { icons: readonly Sign[]; missing: readonly Sign[] }) {
  const pips = kindsIn(icons).flatMap((sign) => {
    const { held, wanted } = progressIn(sign, icons, missing);
    return Array.from({ length: wanted }, (_, index) => (
      <Signs key={`${sign}-${index}`} of={[sign]} hollow={index >= held} />
    ));
  });
  return <span class="life-pips">{pips}</span>;
}

function Needs({ table: { view }, standing }: GoalProps) {
  const { icons } = goalOf(view, standing.id);
  const kinds = kindsIn(icons);
  // With more than two goals, a phone has one line for these, in which no more than two figures fit.
  if (kinds.length > 2 && view.players > 2)
    return <Pips icons={icons} missing={standing.missing[view.seat ?? -1] ?? []} />;
  return (
    <span class={classes("life-needs", kinds.length > 2 && "several")}>
      {kinds.map((sign) => (
        <Need key={sign} sign={sign} icons={icons} missing={standing.missing[view.seat ?? -1]} />
      ))}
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
            class={classes("life-runner life-bar", held > 0 && wanted - held <= 1 && "near")}
            style={filled({ held, wanted })}
          >
            <Portrait index={portrait} />
            <b key={held}>{number(held)}</b>
          </span>
        );
      })}
    </span>
  );
}

/** The kinds of icon across, and the players down. */
function Standings({ table, standing }: GoalProps) {
  const { icons } = goalOf(table.view, standing.id);
  const kinds = kindsIn(icons);
  return (
    <span class="life-standings" style={{ "--kinds": kinds.length }}>
      <span>
        <span />
        {kinds.map((sign) => (
          <Need key={sign} sign={sign} icons={icons} />
        ))}
      </span>
      {table.players.map(({ seat, portrait }) => (
        <span key={seat}>
          <Portrait index={portrait} />
          {kinds.map((sign) => {
            const progress = progressIn(sign, icons, standing.missing[seat] ?? []);
            return (
              <b key={sign} class="life-bar" style={filled(progress)}>
                {number(progress.held)}
              </b>
            );
          })}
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
          <Needs table={table} standing={standing} />
          <Race table={table} standing={standing} />
          {table.mode === "screen" && <Standings table={table} standing={standing} />}
        </>
      )}
    </Piece>
  );
}
