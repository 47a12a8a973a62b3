/** The host's steps: show the invitation, scan the reply, and wait for the link. A guest never loads this. */
import plus from "icon:user-plus-fill";
import { useEffect, useState } from "preact/hooks";
import { hrefOf } from "../../browser/route";
import { root } from "../../browser/site";
import type { InviteProps } from "../../edition";
import { Button } from "../../pieces/button";
import { Sheet } from "../../pieces/sheet";
import { LONGEST_FROM_A_GUEST, welcomeGuest } from "../guests";
import { findCode, type Invitation, idOf, writeCode } from "./codes";
import { makeOffer, type Offer } from "./handshake";
import { inviting } from "./inviting";
import { Advice, AskForCamera, Making, ReadCode, ShownCode, StartAgain, Step, useIsOverdue } from "./steps";
import { useAttempt } from "./use-attempt";
import { words } from "./words";

/** On one network a link forms in a second or two. */
const LINKING_MS = 10_000;

interface Props extends InviteProps {
  hasCamera: boolean;
  startAgain(): void;
}

function close(): void {
  inviting.value = null;
}

function Linking({ failed, startAgain }: { failed: Promise<void>; startAgain(): void }) {
  const say = words().host;
  if (!useIsOverdue(LINKING_MS, failed)) {
    return (
      <Step at={3} title={say.linking} testId="linking">
        <progress aria-label={say.linking} />
      </Step>
    );
  }
  return (
    <Step at={3} title={say.noLink} testId="no-link">
      <Advice />
      <StartAgain onClick={startAgain} />
    </Step>
  );
}

function Exchange({ code, ticket = "", hasCamera, startAgain, offer }: Props & { offer: Offer }) {
  const say = words().host;
  const [step, setStep] = useState<"show" | "scan" | "linking" | "linked">("show");
  const [failed, setFailed] = useState(offer.failed);
  const invitation: Invitation = { kind: "invitation", peer: offer.peer, table: code, ticket };

  function take(text: string): string | undefined {
    const reply = findCode(text, "reply");
    if (typeof reply === "string") return say.wrong[reply];
    if (reply.answers !== idOf(invitation)) return say.wrong.stale;
    offer.linked.then((pipe) => {
      welcomeGuest(code, pipe);
      setStep("linked");
    });
    setFailed(
      offer.accept(reply.peer).then(
        () => offer.failed,
        () => undefined,
      ),
    );
    setStep("linking");
  }

  if (step === "show") {
    return (
      <Step at={1} title={say.show} doing="showing" testId="show-invitation">
        <ShownCode text={root.href + hrefOf(`/join/${writeCode(invitation)}`)}>
          <Button tone="main" testId="scan-reply" onClick={() => setStep("scan")}>
            {say.next}
          </Button>
        </ShownCode>
      </Step>
    );
  }
  if (step === "scan") {
    return (
      <Step at={2} title={say.scan} doing="scanning" testId="read-reply">
        <ReadCode hasCamera={hasCamera} take={take}>
          <Button testId="show-again" onClick={() => setStep("show")}>
            {say.back}
          </Button>
        </ReadCode>
      </Step>
    );
  }
  if (step === "linking") return <Linking failed={failed} startAgain={startAgain} />;
  return (
    <Step at={4} title={say.linked} testId="linked">
      <p>{say.stayOpen}</p>
      {!ticket && (
        <Button tone="main" icon={plus} testId="next-guest" onClick={startAgain}>
          {say.nextGuest}
        </Button>
      )}
      <Button testId="pairing-done" onClick={close}>
        {say.done}
      </Button>
    </Step>
  );
}

function OneGuest(props: Props) {
  const offer = useAttempt(props.hasCamera, () => makeOffer(LONGEST_FROM_A_GUEST));
  if (typeof offer === "object") return <Exchange {...props} offer={offer} />;
  return <Making at={1} obstacle={offer} startAgain={props.startAgain} />;
}

export default function HostSheet(props: InviteProps) {
  const say = words().host;
  const [hasCamera, setHasCamera] = useState<boolean>();
  const [round, setRound] = useState(0);
  useEffect(() => {
    addEventListener("hashchange", close);
    return () => removeEventListener("hashchange", close);
  }, []);

  function startAgain(): void {
    // The camera may have been allowed since, as the advice says to do.
    setHasCamera(undefined);
    setRound(round + 1);
  }

  return (
    <Sheet title={props.ticket ? say.moveSeat : say.invite} onClose={close}>
      {hasCamera === undefined ? (
        <AskForCamera key={round} why={say.whyCamera} onAnswer={setHasCamera} />
      ) : (
        <OneGuest key={round} {...props} hasCamera={hasCamera} startAgain={startAgain} />
      )}
    </Sheet>
  );
}
