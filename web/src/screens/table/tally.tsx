import trophy from "icon:trophy-fill";
import { Icon } from "../../pieces/picture";
import { Portrait } from "../../pieces/portrait";
import { nameOf } from "../../round/names";
import type { Room } from "../../round/protocol";
import { words } from "../../words";
import "./tally.css";

/** The evening's wins so far. */
export function Tally({ room }: { room: Room }) {
  const say = words().result;
  const players = room.members
    .filter((member) => member.games > 0)
    .sort((a, b) => b.wins - a.wins || a.games - b.games);
  const most = players[0]?.wins;
  if (most === undefined) return null;
  return (
    <section class="tally" data-testid="tally">
      <h2 class="heading">{say.tally}</h2>
      <ol class="bare-list">
        {players.map((member) => (
          <li key={member.id}>
            <Portrait index={member.portrait} />
            <b>
              {nameOf(member)} {most > 0 && member.wins === most && <Icon of={trophy} />}
            </b>
            <span class="faint">{say.record(member.wins, member.games)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
