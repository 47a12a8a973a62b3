/** A family's page on a phone that neither holds it nor is linked to the one that does. */
import { TwoPhones } from "../pairing/two-phones";
import { words } from "./family-words";
import { JoinButton } from "./joining";
import "../pairing/pairing.css";

export default function FamilyElsewhere() {
  const say = words().elsewhere;
  return (
    <div class="panel stack pairing" data-testid="family-elsewhere">
      <TwoPhones doing="scanning" />
      <p>{say.where}</p>
      <p class="faint">{say.how}</p>
      <JoinButton />
    </div>
  );
}
