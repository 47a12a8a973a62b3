/** A new phone says whose it is, and a member lets it in or not. */
import { useEffect, useState } from "preact/hooks";
import type { FamilyClaim, Home } from "../../connection/protocol";
import { Button } from "../../pieces/button";
import { announce } from "../../pieces/notices";
import { Overdue } from "../../pieces/overdue";
import { Sheet } from "../../pieces/sheet";
import { words as common } from "../../words";
import { spell } from "../../words/grammar";
import { memberOf } from "./opening";
import { called, Likeness, Problem, useAttempt } from "./parts";
import type { HomeProps } from "./use-home";
import { words } from "./words";
import "../table/claims.css";

export function sayKnock(home: Home, claim: FamilyClaim): string {
  const member = memberOf(home, claim.member);
  return !member || member.id === home.you ? words().claims.knocksAsYou : words().claims.knocks(called(member));
}

export function ClaimCard({ home, claim }: { home: Home; claim: FamilyClaim }) {
  const member = memberOf(home, claim.member);
  if (!member) return null;
  return (
    <Likeness of={member}>
      <output data-testid="claim-number">{spell(String(claim.number))}</output>
    </Likeness>
  );
}

function Question({ home, act, claim, onClose }: HomeProps & { claim: FamilyClaim; onClose(): void }) {
  const say = words().claims;
  const { isBusy, refusal, attempt } = useAttempt();
  const member = memberOf(home, claim.member);
  const answer = (wanted: boolean) => () =>
    attempt(() => act({ type: "answer_claim", number: claim.number, member: claim.member, wanted }), onClose);
  return (
    <Sheet title={say.title} onClose={onClose}>
      <div class="stack">
        <ClaimCard home={home} claim={claim} />
        <p>{!member || member.id === home.you ? say.isItYou : say.isItThem(called(member))}</p>
        <Overdue waiting={isBusy} />
        <Problem refusal={refusal} />
        <Button tone="main" disabled={isBusy} testId="let-in" onClick={answer(true)}>
          {common().claim.letIn}
        </Button>
        <Button disabled={isBusy} testId="keep-out" onClick={answer(false)}>
          {common().claim.keepOut}
        </Button>
      </div>
    </Sheet>
  );
}

/** The question opens only at a tap, so that no answer appears under a finger. */
export function Claims(props: HomeProps) {
  const { home } = props;
  const [opened, setOpened] = useState<FamilyClaim | null>(null);
  const claim = home.claims.find(({ number, member }) => number === opened?.number && member === opened.member);
  const newest = home.claims[home.claims.length - 1];
  useEffect(() => newest && announce(sayKnock(home, newest)), [newest?.number]);
  return (
    <>
      {home.claims.map((open) => (
        <div key={open.number} class="knock family-knock">
          <p>{sayKnock(home, open)}</p>
          <Button tone="main" testId="family-knock" onClick={() => setOpened(open)}>
            {common().claim.look}
          </Button>
        </div>
      ))}
      {claim && <Question {...props} claim={claim} onClose={() => setOpened(null)} />}
    </>
  );
}
