import { Part } from "../../pieces/backstage";
import { Portrait } from "../../pieces/portrait";
import { number } from "../../words/grammar";
import type { BoardProps } from "../contract";
import { Hauls } from "./ending/hauls";
import type { Moth, MothTable } from "./types";
import { words } from "./words";
import "./pages.css";

interface FiguresProps {
  table: MothTable;
  caption: string;
  /** A name, and a figure for each seat. */
  rows: readonly (readonly [string, readonly string[]])[];
  total?: readonly [string, readonly string[]];
}

/** A score sheet, with a column for each player. */
export function Figures({ table, caption, rows, total }: FiguresProps) {
  const line = ([name, figures]: FiguresProps["rows"][number]) => (
    <tr key={name}>
      <th scope="row">{name}</th>
      {figures.map((figure, seat) => (
        <td key={seat}>{figure}</td>
      ))}
    </tr>
  );
  return (
    <table class="moth-figures">
      <caption>{caption}</caption>
      <thead>
        <tr>
          <td />
          {table.players.map(({ seat, name, portrait }) => (
            <th key={seat} scope="col">
              <Portrait index={portrait} />
              <div dir="auto">{name}</div>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{rows.map(line)}</tbody>
      {total && <tfoot>{line(total)}</tfoot>}
    </table>
  );
}

export function Scores({ table }: BoardProps<Moth>) {
  const { past_rounds, scores } = table.view;
  const say = words().scores;
  const rows = past_rounds.map(
    (ended) => [say.round(ended.round), ended.scores.map(({ points }) => number(points))] as const,
  );
  return (
    <>
      <Figures table={table} caption={say.caption} rows={rows} total={[say.total, scores.map(number)]} />
      <p class="faint">{say.how}</p>
      {table.mode !== "screen" &&
        [...past_rounds].reverse().map((ended, index) => (
          <details key={ended.round} class="moth-past" open={index === 0}>
            <summary>{say.hauls(ended.round)}</summary>
            <Part>
              <Hauls table={table} ended={ended} />
            </Part>
          </details>
        ))}
    </>
  );
}
