/** /f/LINK: a family's page, or why it does not open. /f/ alone brings a family in from its file. */
import { useEffect, useState } from "preact/hooks";
import { forgetFamily, knownFamilies, knownFamily } from "../../browser/families";
import { go, linkTo, seatedAt } from "../../browser/route";
import { edition } from "../../edition";
import { Button } from "../../pieces/button";
import { Sheet, useIsCovered } from "../../pieces/sheet";
import { words as common } from "../../words";
import { isolate } from "../../words/grammar";
import { sayRefusal } from "../../words/refusal";
import type { Address } from "../app";
import { lazily } from "../lazily";
import { Page, Trouble, Waiting } from "../page";
import FamilyCards from "./cards";
import { BringFile } from "./file";
import { LivingRoom } from "./living-room";
import { Sure } from "./parts";
import { useHome, useRefreshing } from "./use-home";
import { words } from "./words";

const StaySeated = lazily(async () => ({ default: (await import("../table/stay-seated")).StaySeated }));

function YourFamilies({ but }: { but?: string }) {
  if (knownFamilies().every(({ id }) => id === but)) return null;
  return (
    <section class="stack">
      <h2 class="heading">{words().gone.yourFamilies}</h2>
      <FamilyCards but={but} />
    </section>
  );
}

function BringIn() {
  const say = words().file;
  return (
    <Page title={say.bringTitle} class="narrow stack">
      <div class="panel stack">
        <p>{say.bringNote}</p>
        <BringFile tone="main" onBrought={(link) => go(`/f/${link}`)} />
      </div>
      <YourFamilies />
      {knownFamilies().length === 0 && <p class="faint">{say.howToFound}</p>}
    </Page>
  );
}

/** The server may only have lost its data for a while, so the browser forgets a family only when it is told to. */
function Gone({ address, retry }: { address: string; retry(): void }) {
  const say = words().gone;
  const known = knownFamily(address);
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  async function forget() {
    if (known) forgetFamily(known.id);
    go("/", { replace: true });
    return null;
  }
  return (
    <Page title={say.title} class="narrow stack">
      <div class="panel stack" data-testid="family-gone">
        <p role="alert">{known ? say.yours(isolate(known.name ?? words().family)) : say.link}</p>
        <a class="button main" {...linkTo("/")}>
          {common().home}
        </a>
        <Button testId="retry" onClick={retry}>
          {common().retry}
        </Button>
        {known && (
          <Button tone="quiet" testId="forget-family" onClick={() => setAsking(true)}>
            {say.forget}
          </Button>
        )}
      </div>
      <YourFamilies but={known?.id} />
      {isAsking && (
        <Sheet title={say.forget} onClose={close}>
          <Sure text={say.forgetNote} yes={say.forget} request={forget} onCancel={close} />
        </Sheet>
      )}
    </Page>
  );
}

function Family({ address }: { address: string }) {
  const state = useHome(address);
  const { opened, trouble, act, refresh, retry } = state;
  useRefreshing(state);

  // People send the address that they see, so it must be today's link.
  const link = opened?.home.link ?? address;
  const isCovered = useIsCovered();
  useEffect(() => {
    if (link !== address && !isCovered) go(`/f/${link}`, { replace: true, seatedAt: seatedAt() });
  }, [link, isCovered]);

  if (trouble === "no_such_family") return <Gone address={address} retry={retry} />;
  if (trouble === "family_elsewhere" && edition.FamilyElsewhere) {
    return (
      <Page title={isolate(knownFamily(address)?.name ?? words().family)} class="narrow stack">
        <edition.FamilyElsewhere />
      </Page>
    );
  }
  if (opened) {
    return <LivingRoom {...opened} act={act} refresh={refresh} isStale={!!trouble && trouble !== "too_fast"} />;
  }
  if (trouble && trouble !== "slow") return <Trouble text={sayRefusal(trouble)} retry={retry} />;
  return <Waiting text={trouble && words().slow} />;
}

export default function FamilyPage({ id }: Address) {
  const [code] = useState(seatedAt);
  if (!id) return <BringIn />;
  // A messenger may take a sentence's last stop or a mark of direction into the link.
  const [address = ""] = /[\w-]*/.exec(id) ?? [];
  return (
    <>
      {code && <StaySeated code={code} />}
      <Family address={address} />
    </>
  );
}
