import trophy from "icon:trophy-fill";
import { nameOf } from "../../connection/names";
import type { Room } from "../../connection/protocol";
import { Icon } from "../../pieces/picture";
import { Portrait } from "../../pieces/portrait";
import { words } from "../../words";
import { number } from "../../words/grammar";
import "./tally.css";

/** The evening's wins so far, for everyone or for the `most` who lead. */
export function Tally({ room, most }: { room: Room; most?: number }) {
  const say = words().result;
  const players = [...room.members, ...(room.departed ?? [])]
    .filter((member) => member.games > 0)
    .sort((a, b) => b.wins - a.wins || a.games - b.games)
    .slice(0, most);
  if (players.length === 0) return null;
  return (
    <section class="tally" data-testid="tally">
      <h2 class="heading">{say.tally}</h2>
      <ol class="bare-list">
        {players.map((member, place) => (
          <li key={place} title={say.record(member.wins, member.games)}>
            <span class="tally-face" aria-hidden="true">
              <Portrait index={member.portrait} />
              {member.wins > 0 && (
                <b>
                  <Icon of={trophy} />
                  {number(member.wins)}
                </b>
              )}
            </span>
            <span class="tally-name">{nameOf(member)}</span>
            <span class="unseen">{say.record(member.wins, member.games)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
