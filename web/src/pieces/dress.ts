/** The colour by which a game marks a player: 0 to 5 are red, yellow, green, blue, purple and white. */

export const DRESSES = 6;

/** The colour that their face wears, or a spare one if an earlier seat wears it. Up to six seats all differ. */
export function dressOf(players: readonly { portrait: number }[], seat: number): number {
  const worn = players.map(({ portrait }) => portrait % DRESSES);
  const spare = [...Array(DRESSES).keys()].filter((dress) => !worn.includes(dress));
  return worn.map((dress, index) => (worn.indexOf(dress) === index ? dress : (spare.shift() ?? dress)))[seat] ?? 0;
}
