/** A table's page waits here for what it needs: Python, if the table is this phone's, or else a link to its host. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useFetched } from "../../screens/fetched";
import { Page, Waiting } from "../../screens/page";
import { words as usualWords } from "../../words";
import { spell } from "../../words/grammar";
import { hosts, isGuestAt } from "../hosts";
import * as store from "../store";
import { loadOwnTables } from "../transport";
import { words } from "../words";
import { ScanAgain } from "./joining";

interface Props {
  code: string;
  children?: ComponentChildren;
}

async function prepare(code: string): Promise<true> {
  await store.table(code);
  await (await loadOwnTables()).prepare(code);
  return true;
}

function Own({ code, children }: Props) {
  const ready = useFetched(() => prepare(code), code);
  return ready.value ? children : <Waiting for={ready} text={words().runtime.starting} />;
}

function AsGuest({ code, children }: Props) {
  // If the link dies later, the table stays in sight.
  const [wasLinked] = useState(hosts.peek().has(code));
  if (wasLinked) return children;
  return (
    <Page title={usualWords().door.table(spell(code))} class="narrow">
      <div class="panel stack trouble" data-testid="unlinked">
        <p>{words().guest.unlinked}</p>
        <ScanAgain />
      </div>
    </Page>
  );
}

export default function BeforeTable(props: Props) {
  return isGuestAt(props.code) ? <AsGuest {...props} /> : <Own {...props} />;
}
