/**
 * How a watched hand is spread out to be counted, for the eye and for the ear.
 *
 * Only counting may tell that a card is missing. So the whole spread is as long as the hand *should* make it, and the
 * steps in it are uneven, and new each time.
 */

/** The longest step is at most this many times the shortest. */
const UNEVEN = 1.7;

/** Where each card is, from 0 to 1. The first and the last are always at the ends. */
export function spreadUnevenly(cards: number): number[] {
  if (cards < 2) return Array(cards).fill(0.5);
  let length = 0;
  const places = Array.from({ length: cards }, (_, index) => {
    if (index > 0) length += 1 + Math.random() * (UNEVEN - 1);
    return length;
  });
  return places.map((place) => place / length);
}
