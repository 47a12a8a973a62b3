/** On the front page: whether this phone can play with no network, and the next step toward that. */
import check from "icon:check-circle-fill";
import download from "icon:download-simple-bold";
import { reasonOf } from "../../connection/refusal";
import { Button } from "../../pieces/button";
import { toast } from "../../pieces/notices";
import { Icon } from "../../pieces/picture";
import { number } from "../../words/grammar";
import { sayRefusal } from "../../words/refusal";
import { askToInstall, isOnHomeScreen } from "../offline/home-screen";
import { canKeepSite, siteIsKept } from "../offline/versions";
import { hasRuntime, needRuntime, runtimeBytes } from "../readiness";
import { RUNTIME_BYTES } from "../runtime/download";
import { canRun } from "../runtime/support";
import { words } from "../words";
import { OtherFamilies, OtherTables } from "./other-tables";

export const megabytes = (bytes: number): string => number(Math.round(bytes / 100_000) / 10);

function HomeScreen() {
  const say = words().offline;
  const ask = askToInstall.value;
  if (isOnHomeScreen.value) return null;
  return ask ? (
    <Button testId="install" onClick={ask}>
      {say.install}
    </Button>
  ) : (
    <p class="faint">{say.installByHand}</p>
  );
}

function Hosting() {
  const say = words().offline;
  const bytes = runtimeBytes.value;
  if (!canRun()) return <p data-testid="too-old">{words().refusals.too_old}</p>;
  if (!canKeepSite) return <p class="faint">{say.cannotKeep}</p>;
  if (bytes === null) return null;
  if (!hasRuntime.value) {
    const fetch = () => needRuntime().catch((error) => toast(sayRefusal(reasonOf(error))));
    return (
      <Button icon={download} testId="keep-offline" onClick={fetch}>
        {say.keep(megabytes(Math.max(100_000, RUNTIME_BYTES - bytes)))}
      </Button>
    );
  }
  if (!siteIsKept.value) return <p class="faint">{say.keeping}</p>;
  return (
    <>
      <p class="offline-ready" data-testid="offline-ready">
        <Icon of={check} /> {say.ready}
      </p>
      <HomeScreen />
    </>
  );
}

export function OfflineNote() {
  return (
    <>
      <section class="stack offline-note" aria-label={words().offline.title} aria-live="polite">
        <Hosting />
        {siteIsKept.value && !hasRuntime.value && (
          <p class="faint" data-testid="guest-ready">
            {words().offline.guestReady}
          </p>
        )}
      </section>
      <OtherTables />
      <OtherFamilies />
    </>
  );
}
