import cross from "icon:x-bold";
import { useEffect, useState } from "preact/hooks";
import { linkTo } from "../../browser/route";
import { forgetTable, isDoneWith, knownTables, type Summary, unlistTable } from "../../browser/tables";
import { reasonOf } from "../../connection/refusal";
import { type Transport, useTransport } from "../../connection/transport";
import { coverOf } from "../../games/registry";
import { IconButton } from "../../pieces/button";
import { Picture } from "../../pieces/picture";
import { words } from "../../words";
import { spell } from "../../words/grammar";
import { lazily } from "../lazily";
import { gameName } from "../page";

const SlowTables = lazily(() => import("../days/slow-tables"));

/** The table as it is now; as it was, if the server cannot say; or null if it is gone. */
export async function refreshed(transport: Transport, table: Summary): Promise<Summary | null> {
  try {
    return { ...table, days: null, ...(await transport.lookUp(table.code)) };
  } catch (error) {
    if (reasonOf(error) !== "no_such_table") return table;
    forgetTable(table.code);
    return null;
  }
}

export function TableLink({ code, game, phase }: Summary) {
  const say = words().front;
  return (
    <a data-testid="known-table" {...linkTo(`/t/${code}`)}>
      <Picture of={coverOf(game)?.pictures[2]} />
      <span>
        <b>{gameName(coverOf(game))}</b>{" "}
        <span class="faint">{`${say.phases[phase]}${words().comma}${words().door.table(spell(code))}`}</span>
      </span>
    </a>
  );
}

/** This browser's tables: those that are in use, or those where it has finished a game alone. */
export function KnownTables({ doneWith = false }: { doneWith?: boolean }) {
  const say = words().front;
  const transport = useTransport();
  const [tables, setTables] = useState<readonly (Summary | null)[]>(() =>
    knownTables().filter((table) => isDoneWith(table) === doneWith),
  );
  const [dropped, setDropped] = useState<readonly string[]>([]);
  useEffect(() => {
    Promise.all(tables.map((table) => table && refreshed(transport, table))).then(setTables);
  }, []);

  function drop(code: string) {
    unlistTable(code);
    setDropped([...dropped, code]);
  }

  const shown = tables.flatMap((table) => (table && !dropped.includes(table.code) ? [table] : []));
  const slow = doneWith ? [] : shown.filter((table) => table.days);
  if (shown.length === 0) return null;
  return (
    <section aria-label={doneWith ? say.earlierTables : say.yourTables}>
      {slow.length > 0 && <SlowTables tables={slow} drop={drop} />}
      {slow.length < shown.length && (
        <ul class="bare-list known-tables">
          {shown.map(
            (table) =>
              !slow.includes(table) && (
                <li key={table.code} class="panel">
                  <TableLink {...table} />
                  <IconButton icon={cross} label={say.forget(spell(table.code))} onClick={() => drop(table.code)} />
                </li>
              ),
          )}
        </ul>
      )}
    </section>
  );
}
