/** For someone who has the link and is not yet a member on this phone. */
import { useEffect, useRef, useState } from "preact/hooks";
import { knownFamily } from "../../browser/families";
import { defaultName } from "../../connection/names";
import type { FamilyClaim, RelativeInfo } from "../../connection/protocol";
import { Button } from "../../pieces/button";
import { Overdue } from "../../pieces/overdue";
import { Sheet } from "../../pieces/sheet";
import { words as common } from "../../words";
import { PersonForm } from "../person";
import { ClaimCard } from "./claims";
import { portraitsTaken } from "./opening";
import { called, Likeness, Problem, sayMoment, useAttempt } from "./parts";
import type { HomeProps } from "./use-home";
import { words } from "./words";

export function AreYouSheet({ act, member, onClose }: HomeProps & { member: RelativeInfo; onClose(): void }) {
  const say = words().newcomer;
  const { isBusy, refusal, attempt } = useAttempt();
  const claim = () => attempt(() => act({ type: "claim_relative", member: member.id }), onClose);
  return (
    <Sheet title={say.areYou(called(member))} onClose={onClose}>
      <div class="stack">
        <Likeness of={member} />
        <Overdue waiting={isBusy} />
        <Problem refusal={refusal} />
        <Button tone="main" disabled={isBusy} testId="yes" onClick={claim}>
          {say.yes}
        </Button>
        <Button onClick={onClose}>{say.notMe}</Button>
      </div>
    </Sheet>
  );
}

function AtTheDoor({ home, claim, takeBack }: HomeProps & { claim: FamilyClaim; takeBack(): Promise<string | null> }) {
  const say = words().newcomer;
  const { isBusy, refusal, attempt } = useAttempt();
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.scrollIntoView({ block: "nearest" }), [claim.number]);
  return (
    <section ref={card} class="panel stack">
      <ClaimCard home={home} claim={claim} />
      <p role="status">{claim.unopposed_at ? say.unopposed(sayMoment(claim.unopposed_at)) : say.tellThem}</p>
      <Overdue waiting={isBusy} />
      <Problem refusal={refusal} />
      <Button disabled={isBusy} testId="not-me" onClick={() => attempt(takeBack)}>
        {say.notMe}
      </Button>
    </section>
  );
}

export function Newcomer(props: HomeProps) {
  const { home, act } = props;
  const say = words().newcomer;
  const [isJoining, setJoining] = useState(false);
  const [tookBack, setTookBack] = useState<number>();
  const lastNumber = useRef<number | undefined>(undefined);

  if (home.your_claim) {
    const { number } = home.your_claim;
    lastNumber.current = number;
    function takeBack() {
      setTookBack(number);
      return act({ type: "claim_relative", member: null });
    }
    return <AtTheDoor {...props} claim={home.your_claim} takeBack={takeBack} />;
  }

  const wasTurnedDown = lastNumber.current !== undefined && lastNumber.current !== tookBack;
  const wasMember = knownFamily(home.id)?.member !== undefined;
  const problem = wasTurnedDown ? say.turnedDown : wasMember && !home.imported_by_you && say.removed;
  const join = ({ name, portrait }: { name: string; portrait: number }) =>
    act({ type: "join_family", name: name.trim() || defaultName(portrait), portrait });
  return (
    <section class="panel stack family-newcomer" data-testid="newcomer">
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <p>{home.imported_by_you ? say.imported : say.tapFace}</p>
      <Button testId="i-am-new" onClick={() => setJoining(true)}>
        {say.isNew}
      </Button>
      {isJoining && (
        <Sheet title={common().person.title} onClose={() => setJoining(false)}>
          <PersonForm action={say.join} taken={portraitsTaken(home)} submit={join} />
        </Sheet>
      )}
    </section>
  );
}
