/** A family's page, once it has opened: its faces, its tables, and its memory. */
import dots from "icon:dots-three-outline-vertical-fill";
import share from "icon:share-network-fill";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Home, RelativeInfo } from "../../connection/protocol";
import teaTray from "../../look/tea-tray.svg";
import { Button, IconButton } from "../../pieces/button";
import { classes } from "../../pieces/classes";
import { toast } from "../../pieces/notices";
import { Sheet } from "../../pieces/sheet";
import { words as common } from "../../words";
import { isolate } from "../../words/grammar";
import { lazily } from "../lazily";
import { HomeLink, PreferencesButton, useSetting } from "../page";
import { LanguageButton } from "../preferences";
import { Claims } from "./claims";
import { Menu } from "./menu";
import { AreYouSheet, Newcomer } from "./newcomer";
import { memberOf, presentMembers, willBeForgotten } from "./opening";
import { called, FaceButton } from "./parts";
import { RelativeSheet } from "./relative";
import { FamilyLink } from "./share";
import { NewTable, Tables } from "./tables";
import type { HomeProps } from "./use-home";
import { words } from "./words";
import "./living-room.css";

const Memory = lazily(() => import("../memory/memory"));

/** More would push the tables off a phone's first screen. */
const FACES_AT_FIRST = 10;
const LONG_NAME = 16;

function roleOf(home: Home, member: RelativeInfo): string | undefined {
  const roles = [member.id === home.you && words().you, member.id === home.keeper && words().keeper];
  return roles.filter(Boolean).join(common().comma) || undefined;
}

function Faces({ home, choose }: { home: Home; choose(id: string): void }) {
  const [showsAll, setShowsAll] = useState(false);
  const members = presentMembers(home).sort(
    (one, other) => Number(other.id === home.you) - Number(one.id === home.you),
  );
  const shown = showsAll || !home.you ? members : members.slice(0, FACES_AT_FIRST);
  return (
    <>
      <div class="family-faces">
        {shown.map((member) => (
          <FaceButton
            key={member.id}
            person={member}
            note={roleOf(home, member)}
            testId="relative"
            onClick={() => choose(member.id)}
          />
        ))}
      </div>
      {shown.length < members.length && (
        <Button tone="quiet" testId="all-relatives" onClick={() => setShowsAll(true)}>
          {words().everyone(members.length)}
        </Button>
      )}
    </>
  );
}

function useWelcome(me: RelativeInfo | undefined): void {
  const wasStranger = useRef(!me);
  useEffect(() => {
    if (me && wasStranger.current) toast(words().newcomer.welcome(called(me)));
    wasStranger.current = !me;
  }, [me?.id]);
}

export function LivingRoom({ isStale, refresh, ...props }: HomeProps & { isStale: boolean; refresh(): void }) {
  const { home, keys } = props;
  const say = words();
  const [sheet, setSheet] = useState<"share" | "menu" | null>(null);
  const [chosen, setChosen] = useState<string | null>(null);
  const me = memberOf(home, home.you);
  const member = presentMembers(home).find(({ id }) => id === chosen);
  const Chosen = me ? RelativeSheet : AreYouSheet;
  useSetting(home.name);
  useWelcome(me);
  return (
    <>
      <header class="carpet-head family-head">
        <div class="family-tools">
          <HomeLink />
          <span />
          <LanguageButton />
          <PreferencesButton />
          {me && <IconButton icon={share} label={say.share.title} testId="share" onClick={() => setSheet("share")} />}
          {me && <IconButton icon={dots} label={say.more} testId="family-menu" onClick={() => setSheet("menu")} />}
        </div>
        <div class="family-title">
          <img src={teaTray} alt="" />
          <h1 class={classes(home.name.length > LONG_NAME && "long")} translate={false}>
            {isolate(home.name)}
          </h1>
        </div>
        {!me && !home.your_claim && presentMembers(home).length > 0 && <h2>{say.newcomer.who}</h2>}
        <Faces home={home} choose={setChosen} />
      </header>
      <main class="page narrow stack family-page">
        {isStale && (
          <p class="warning-strip" role="alert" data-testid="link-down">
            {say.stale}
          </p>
        )}
        {willBeForgotten(home) && (
          <p class="warning-strip" data-testid="unsaved">
            {say.unsaved}
          </p>
        )}
        {me ? <Claims {...props} /> : <Newcomer {...props} />}
        <Tables home={home} keys={keys} />
        {me && <NewTable home={home} keys={keys} />}
        <Memory keys={keys} members={home.members} you={home.you} edition={home.edition} />
      </main>
      {member && <Chosen {...props} member={member} onClose={() => setChosen(null)} />}
      {me && sheet === "menu" && <Menu {...props} refresh={refresh} onClose={() => setSheet(null)} />}
      {me && sheet === "share" && (
        <Sheet title={say.share.title} onClose={() => setSheet(null)}>
          <FamilyLink home={home} />
        </Sheet>
      )}
    </>
  );
}
