/** In place of a family's link, which would open nothing on another phone. */
import { TwoPhones } from "../pairing/two-phones";
import { words } from "./family-words";
import "../pairing/pairing.css";

export default function FamilyInvite() {
  const say = words().invite;
  return (
    <div class="stack pairing" data-testid="family-on-a-phone">
      <TwoPhones doing="showing" />
      <p>{say.how}</p>
      <p class="faint">{say.keepTheFile}</p>
    </div>
  );
}
