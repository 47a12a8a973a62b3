/** The front page lists only a few tables. This site has no field for a code, so here is the way to all the others. */
import { useState } from "preact/hooks";
import { knownFamily } from "../../browser/families";
import { knownTables } from "../../browser/tables";
import { Button } from "../../pieces/button";
import { useFetched } from "../../screens/fetched";
import { TableLink } from "../../screens/front/known-tables";
import { lazily } from "../../screens/lazily";
import * as store from "../store";
import { words } from "../words";

export function OtherTables() {
  const stored = useFetched(store.tables, null).value ?? [];
  const [isOpen, setOpen] = useState(false);
  const listed = knownTables().map((table) => table.code);
  const others = stored.filter((table) => !listed.includes(table.code)).reverse();
  if (others.length === 0) return null;
  if (!isOpen) {
    return (
      <Button tone="quiet" testId="other-tables" onClick={() => setOpen(true)}>
        {words().otherTables}
      </Button>
    );
  }
  return (
    <ul class="bare-list known-tables" aria-label={words().otherTables}>
      {others.map((table) => (
        <li key={table.code} class="panel">
          <TableLink {...table} />
        </li>
      ))}
    </ul>
  );
}

const Families = lazily(() => import("./other-families"));

export function OtherFamilies() {
  const stored = useFetched(store.families, null).value ?? [];
  const others = stored.filter((family) => family.link && !knownFamily(family.id));
  return others.length > 0 ? <Families families={others} /> : null;
}
