/** The character cards, and who has taken each. They change nothing in play. */
import { dressOf } from "../../../pieces/dress";
import { Portrait } from "../../../pieces/portrait";
import type { Player } from "../../contract";
import { Evidence, SUSPECTS, titleOf } from "../cards";
import { words } from "../words";
import type { Suspect } from "./types";
import { words as story } from "./words";
import "./cast.css";

/** A player takes the character who dresses in their colour. No two at a table have the same. */
export const partOf = (players: readonly Player[], { seat }: Player): Suspect =>
  SUSPECTS[dressOf(players, seat)] as Suspect;

/** The reader's own character comes first. */
export function Cast({ players = [], seat = null }: { players?: readonly Player[]; seat?: number | null }) {
  const say = words().story;
  const playerOf = (suspect: Suspect) => players.find((player) => partOf(players, player) === suspect);
  const isOwn = (suspect: Suspect) => playerOf(suspect)?.seat === seat;
  return (
    <ul class="bare-list clue-cast">
      {[...SUSPECTS.filter(isOwn), ...SUSPECTS.filter((suspect) => !isOwn(suspect))].map((suspect) => {
        const { role, introduction } = story().characters[suspect];
        const player = playerOf(suspect);
        return (
          <li key={suspect} data-testid={`character-${suspect}`}>
            <span aria-hidden="true">
              <Evidence card={suspect} size="normal" />
            </span>
            <div>
              <b>{say.character(titleOf(suspect), role)}</b>
              <p>{introduction}</p>
              {player && (
                <p class="clue-played-by">
                  <Portrait index={player.portrait} />
                  {say.playedBy(isOwn(suspect) ? null : player.name)}
                </p>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
