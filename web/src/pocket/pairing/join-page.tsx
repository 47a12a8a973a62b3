/** The guest's steps: /join scans the invitation, and /join/INVITATION has it already. Then the reply is shown. */
import { useEffect, useState } from "preact/hooks";
import { keepAwake } from "../../browser/awake";
import { go } from "../../browser/route";
import { recall, remember } from "../../browser/storage";
import { tableKey, tokenKey } from "../../browser/tables";
import { GUEST_TEXT_BYTES } from "../../generated/constants";
import { sound } from "../../pieces/sounds";
import type { Address } from "../../screens/app";
import { HelpButton } from "../../screens/help";
import { Page } from "../../screens/page";
import { isGuestAt, sitAsGuest } from "../hosts";
import { findCode, type Invitation, idOf, writeCode } from "./codes";
import { type Attempt, makeAnswer } from "./handshake";
import { Advice, AskForCamera, Making, Problem, ReadCode, ShownCode, StartAgain, Step, useIsOverdue } from "./steps";
import { useAttempt } from "./use-attempt";
import { type Words, words } from "./words";

const AWAKE_MS = 10 * 60_000;
/** A guest cannot tell when the host has scanned the reply, so advice appears under it after this long. */
const WAITING_MS = 20_000;

const usedKey = (table: string): string => `${tableKey(table)}invitation`;

function readInvitation(text: string): Invitation | keyof Words["guest"]["wrong"] {
  const invitation = findCode(text, "invitation");
  if (typeof invitation === "string") return invitation;
  const { table } = invitation;
  // As a guest at its own table, this browser would no longer run it.
  if (recall(tokenKey(table), "") && !isGuestAt(table)) return "own";
  return recall(usedKey(table), "") === idOf(invitation) ? "used" : invitation;
}

interface Props {
  invitation: Invitation;
  startAgain(): void;
}

function ShowReply({ invitation, answer, startAgain }: Props & { answer: Attempt }) {
  const say = words().guest;
  const isOverdue = useIsOverdue(WAITING_MS, answer.failed);
  useEffect(() => {
    const { table, ticket } = invitation;
    answer.linked.then((pipe) => {
      remember(usedKey(table), idOf(invitation));
      sitAsGuest(table, pipe);
      sound("good");
      go(`/t/${table}${ticket && `#ticket=${ticket}`}`, { replace: true });
    });
  }, []);
  return (
    <Step at={2} title={say.show} doing="showing" testId="show-reply">
      <ShownCode text={writeCode({ kind: "reply", peer: answer.peer, answers: idOf(invitation) })}>
        {isOverdue ? (
          <>
            <p role="status">{say.overdue}</p>
            <StartAgain onClick={startAgain} />
            <Advice />
          </>
        ) : (
          <p class="faint">{say.wait}</p>
        )}
      </ShownCode>
    </Step>
  );
}

function Answering(props: Props & { hasCamera: boolean }) {
  const answer = useAttempt(props.hasCamera, () => makeAnswer(props.invitation.peer, GUEST_TEXT_BYTES));
  if (typeof answer === "object") return <ShowReply {...props} answer={answer} />;
  return <Making at={2} obstacle={answer} startAgain={props.startAgain} />;
}

function Joining({ linked, startAgain }: { linked: string; startAgain(): void }) {
  const say = words().guest;
  const [invitation, setInvitation] = useState(() => (linked ? readInvitation(linked) : undefined));
  const [hasCamera, setHasCamera] = useState<boolean>();

  function take(text: string): string | undefined {
    const found = readInvitation(text);
    if (typeof found === "string") return say.wrong[found];
    setInvitation(found);
  }

  if (typeof invitation === "string") {
    return (
      <Step at={1} title={say.badLink} testId="bad-link">
        <Problem>{say.wrong[invitation]}</Problem>
        <StartAgain onClick={startAgain} />
      </Step>
    );
  }
  if (hasCamera === undefined)
    return <AskForCamera why={invitation ? say.whyCameraStill : say.whyCamera} onAnswer={setHasCamera} />;
  if (invitation) return <Answering invitation={invitation} hasCamera={hasCamera} startAgain={startAgain} />;
  return (
    <Step at={1} title={say.scan} doing="scanning" testId="read-invitation">
      <ReadCode hasCamera={hasCamera} take={take} />
      <p class="faint">{say.whereIsIt}</p>
    </Step>
  );
}

export default function JoinPage({ id }: Address) {
  const [round, setRound] = useState(0);
  useEffect(() => keepAwake(AWAKE_MS), []);
  const startAgain = () => (id ? go("/join", { replace: true }) : setRound(round + 1));
  return (
    <Page title={words().guest.title} class="narrow stack">
      <div class="panel">
        <Joining key={round} linked={id} startAgain={startAgain} />
      </div>
      <HelpButton />
    </Page>
  );
}
