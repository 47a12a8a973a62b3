/** The ways to the page that joins another phone's table. */
import scan from "icon:qr-code-fill";
import { linkTo } from "../../browser/route";
import { ButtonFace } from "../../pieces/button";
import { isGuestAt } from "../hosts";
import { words } from "../words";

export function JoinButton() {
  return (
    <a class="button plain" data-testid="join" {...linkTo("/join")}>
      <ButtonFace icon={scan}>{words().guest.join}</ButtonFace>
    </a>
  );
}

/** A link between two phones that has died cannot come back by itself. */
export function ScanAgain({ code }: { code: string }) {
  if (!isGuestAt(code)) return null;
  return (
    <a class="button main scan-again" data-testid="scan-again" {...linkTo("/join")}>
      <ButtonFace icon={scan}>{words().guest.scanAgain}</ButtonFace>
    </a>
  );
}
