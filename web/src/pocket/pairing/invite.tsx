/** In place of a table's link: the button that starts pairing, on the one phone that can. */
import qr from "icon:qr-code-fill";
import type { InviteProps } from "../../edition";
import { Button } from "../../pieces/button";
import { HelpButton } from "../../screens/help";
import { isGuestAt } from "../hosts";
import { inviting } from "./inviting";
import { words } from "./words";
import "./pairing.css";

export default function Invite({ code, ticket, bare }: InviteProps) {
  const say = words();
  if (bare || isGuestAt(code)) {
    return (
      <p class="pairing" data-testid="ask-the-host">
        {ticket ? say.invite.moveByTheHost : say.invite.askTheHost}
      </p>
    );
  }

  function start(): void {
    inviting.value = { code, ticket };
  }

  return (
    <div class="stack pairing">
      <p class="faint">{ticket ? say.invite.moveNote : say.invite.note}</p>
      <Button tone="main" icon={qr} testId="invite-phone" onClick={start}>
        {ticket ? say.host.moveSeat : say.host.invite}
      </Button>
      <HelpButton />
    </div>
  );
}
