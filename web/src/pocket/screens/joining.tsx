/** The ways to the page that joins another phone's table. */
import scan from "icon:qr-code-fill";
import type { ComponentChildren } from "preact";
import { linkTo } from "../../browser/route";
import { ButtonFace } from "../../pieces/button";
import { hosts, isGuestAt } from "../hosts";
import { words } from "../words";

export function JoinButton() {
  return (
    <a class="button plain" data-testid="join" {...linkTo("/join")}>
      <ButtonFace icon={scan}>{words().guest.join}</ButtonFace>
    </a>
  );
}

/** A link between two phones may outlast a silence, but once it has died it cannot come back by itself. */
export function LinkDown({ code, children }: { code: string; children?: ComponentChildren }) {
  if (!isGuestAt(code)) return children;
  return (
    <>
      {hosts.value.has(code) ? children : words().guest.cutOff}
      <ScanAgain />
    </>
  );
}

export function ScanAgain() {
  return (
    <a class="button main scan-again" data-testid="scan-again" {...linkTo("/join")}>
      <ButtonFace icon={scan}>{words().guest.scanAgain}</ButtonFace>
    </a>
  );
}
