/** The eight icons that goals ask for, and the coin of a salary. */
import travel from "icon:airplane-tilt-fill";
import study from "icon:book-open-fill";
import work from "icon:briefcase-fill";
import heart from "icon:heart-fill";
import home from "icon:house-fill";
import art from "icon:music-notes-fill";
import pet from "icon:paw-print-fill";
import garden from "icon:plant-fill";
import { classes } from "../../pieces/classes";
import { Icon } from "../../pieces/picture";
import { list, number } from "../../words/grammar";
import type { Sign } from "./types";
import { words } from "./words";
import "./signs.css";

const DRAWINGS: Record<Sign, readonly string[]> = { heart, pet, work, study, home, garden, travel, art };

export const SIGNS = Object.keys(DRAWINGS) as Sign[];

export const countOf = (signs: readonly Sign[], sign: Sign): number => signs.filter((other) => other === sign).length;

export const kindsIn = (signs: readonly Sign[]): Sign[] => [...new Set(signs)];

export function sayIcons(signs: readonly Sign[]): string {
  const say = words();
  return list(kindsIn(signs).map((sign) => say.goal.icons(countOf(signs, sign), say.signs[sign])));
}

export function Signs({ of, hollow }: { of: readonly Sign[]; hollow?: boolean }) {
  return (
    <span class="life-signs">
      {of.map((sign, index) => (
        <span key={index} class={classes("life-sign", `life-sign-${sign}`, hollow && "hollow")}>
          <Icon of={DRAWINGS[sign]} />
        </span>
      ))}
    </span>
  );
}

/** A sign of an event's own, which no goal asks for. */
export function Token({ of }: { of: readonly string[] }) {
  return (
    <span class="life-sign life-token">
      <Icon of={of} />
    </span>
  );
}

export function Coin({ salary }: { salary: number }) {
  return <span class="life-coin">{number(salary)}</span>;
}
