/** Which of a round's escapes are worth seeing again. */
import type { Escape, RoundEnded } from "../../../generated/moth";

const MOST_SCENES = 3;
/** Long enough to watch the card go, and then to read of it. */
export const SCENE_MS = 5500;

/** The guard saw the hand dip; or turned to it just too late; or never looked. */
export const daringOf = ({ seen, watched }: Escape) => (seen ? "seen" : watched ? "nearly" : "unwatched");

const DARING = { seen: 12, nearly: 6, unwatched: 0 };
/** Of two that are otherwise alike, the one from the smaller hand was the riskier. */
const merit = (slip: Escape) => DARING[daringOf(slip)] + slip.penalty + 1 / slip.hand_size;

/** The best comes last. Nobody has a second scene while another cheat has none. */
export function bestEscapes({ escapes = [] }: RoundEnded): Escape[] {
  const ranked = [...escapes].sort((one, other) => merit(other) - merit(one));
  const firsts = ranked.filter((slip) => slip === ranked.find(({ seat }) => seat === slip.seat));
  const chosen = [...new Set([...firsts, ...ranked])].slice(0, MOST_SCENES);
  return ranked.filter((slip) => chosen.includes(slip)).reverse();
}
