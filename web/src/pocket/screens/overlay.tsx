/** Over every page: the runtime's progress while it is fetched or started, and a warning while nothing can be stored. */

import emblem from "../../look/emblem.svg";
import { Button } from "../../pieces/button";
import { Picture } from "../../pieces/picture";
import { Sheet } from "../../pieces/sheet";
import { sayRefusal } from "../../words/refusal";
import { moveToNewestVersion } from "../offline/versions";
import { InvitingSheet } from "../pairing/inviting";
import { fetching, layingTable, runtimeBytes, storeTrouble } from "../readiness";
import { RUNTIME_BYTES } from "../runtime/download";
import { words } from "../words";
import { megabytes } from "./offline-note";

function Progress({ trouble, cancel }: { trouble?: string; cancel(): void }) {
  const say = words().runtime;
  const bytes = runtimeBytes.value ?? 0;
  return (
    <Sheet title={say.title} onClose={cancel}>
      <div class="stack runtime" data-testid="runtime">
        <p>{say.why(megabytes(RUNTIME_BYTES))}</p>
        <progress max={RUNTIME_BYTES} value={bytes} aria-label={say.title} />
        <p class="faint">{say.soFar(megabytes(bytes), megabytes(RUNTIME_BYTES))}</p>
        {trouble && (
          <p class="problem" role="alert" data-testid="runtime-trouble">
            {sayRefusal(trouble, { unreachable: say.stalled })}
          </p>
        )}
        {trouble === "runtime_gone" && (
          <Button tone="main" testId="new-version" onClick={moveToNewestVersion}>
            {say.newVersion}
          </Button>
        )}
        <Button tone="quiet" testId="not-now" onClick={cancel}>
          {say.notNow}
        </Button>
      </div>
    </Sheet>
  );
}

export function Overlay() {
  return (
    <>
      <InvitingSheet />
      {fetching.value && <Progress {...fetching.value} />}
      {layingTable.value && !fetching.value && (
        <p class="panel laying-table" role="status" data-testid="laying-table">
          <Picture of={emblem} /> {words().runtime.starting}
        </p>
      )}
      {storeTrouble.value && !fetching.value && (
        <p class="warning-strip store-trouble" role="alert" data-testid="store-trouble">
          {sayRefusal(storeTrouble.value)}
        </p>
      )}
    </>
  );
}
