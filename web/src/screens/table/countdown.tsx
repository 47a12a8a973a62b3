import { useEffect, useState } from "preact/hooks";
import { COUNTDOWN_SECONDS } from "../../generated/constants";
import { announce } from "../../pieces/notices";
import { sound } from "../../pieces/sounds";
import { number } from "../../words/grammar";

/** The end of a pause. It stays at 1 until the table itself says that play goes on. */
export function Countdown() {
  const [left, setLeft] = useState(Math.ceil(COUNTDOWN_SECONDS));
  useEffect(() => {
    sound("card");
    announce(number(left));
    const timer = setTimeout(() => setLeft(Math.max(1, left - 1)), 1000);
    return () => clearTimeout(timer);
  }, [left]);
  return (
    <div class="countdown" aria-hidden="true" data-testid="countdown">
      <b>{number(left)}</b>
    </div>
  );
}
