import bulb from "icon:lightbulb-fill";
import trophy from "icon:trophy-fill";
import { nameOf } from "../../connection/names";
import type { Room } from "../../connection/protocol";
import { Icon } from "../../pieces/picture";
import { Portrait } from "../../pieces/portrait";
import { words } from "../../words";
import { number } from "../../words/grammar";
import "./tally.css";

const pointsOf = (member: { guess_points?: number }) => member.guess_points ?? 0;

/** The evening's wins and points for guesses so far, for everyone or for the `most` who lead. */
export function Tally({ room, most }: { room: Room; most?: number }) {
  const say = words().result;
  const players = [...room.members, ...(room.departed ?? [])]
    .filter((member) => member.games > 0 || pointsOf(member) > 0)
    .sort((a, b) => b.wins - a.wins || pointsOf(b) - pointsOf(a) || a.games - b.games)
    .slice(0, most);
  if (players.length === 0) return null;
  const record = (member: (typeof players)[number]) =>
    [
      member.games > 0 && say.record(member.wins, member.games),
      pointsOf(member) > 0 && say.guessPoints(pointsOf(member)),
    ]
      .filter(Boolean)
      .join(words().comma);
  return (
    <section class="tally" data-testid="tally">
      <h2 class="heading">{say.tally}</h2>
      <ol class="bare-list">
        {players.map((member, place) => (
          <li key={place} title={record(member)}>
            <span class="tally-face" aria-hidden="true">
              <Portrait index={member.portrait} />
              {member.wins > 0 && (
                <b>
                  <Icon of={trophy} />
                  {number(member.wins)}
                </b>
              )}
              {pointsOf(member) > 0 && (
                <b class="tally-guesses">
                  <Icon of={bulb} />
                  {number(pointsOf(member))}
                </b>
              )}
            </span>
            <span class="tally-name">{nameOf(member)}</span>
            <span class="unseen">{record(member)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
