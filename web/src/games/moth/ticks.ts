/** Counting by ear or by touch: one tick for each card. Only for a guard who asks, since the room may hear it. */
import { sound } from "../../pieces/sounds";

const EASY_STEP_MS = 380;
const BUZZ_MS = 35;
/** The rest of a reach is left for the call. */
const SHARE_OF_A_REACH = 0.6;

/** Ticks at each of `places`, over the time that `due` cards take. Returns a function that stops it. */
export function tickOut(places: readonly number[], due: number, reachSeconds: number): () => void {
  const ms = Math.min((due - 1) * EASY_STEP_MS, reachSeconds * 1000 * SHARE_OF_A_REACH);
  function tick() {
    sound("card");
    // Also with the sound off, which is the way to count unheard.
    navigator.vibrate?.(BUZZ_MS);
  }
  const timers = places.map((place) => setTimeout(tick, place * ms));
  return () => timers.forEach(clearTimeout);
}
