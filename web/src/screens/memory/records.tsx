/** The family's records as medals, each leading to the game in which it was set. */
import fire from "picture:fire";
import type { FamilyRecord } from "../../connection/protocol";
import type { Medals } from "../../games/album";
import { Picture } from "../../pieces/picture";
import { Portrait } from "../../pieces/portrait";
import { language } from "../../words/language";
import { dateOf } from "./calendar";
import { Name } from "./parts";
import { useRelatives, useReviewLinks } from "./reader";
import { words } from "./words";
import "./records.css";

// Found by their file's name: a `Game` would bring its whole board along, and a `Cover` is on the front page.
const MEDALS = import.meta.glob<Medals>("../../games/*/medals.ts", { eager: true, import: "default" });

function medalOf({ game, name, value }: FamilyRecord) {
  const say = words().records;
  if (game === null) return name === "streak" ? { picture: fire, title: say.streak, feat: say.inARow(value) } : null;
  const medal = MEDALS[`../../games/${game}/medals.ts`]?.[name];
  if (!medal) return null;
  const { title, feat } = medal.words[language.value];
  return { picture: medal.picture, title, feat: feat(value) };
}

export function Records({ records }: { records: readonly FamilyRecord[] }) {
  const relative = useRelatives();
  const linkToReview = useReviewLinks();
  const medals = records.flatMap((record) => {
    const medal = medalOf(record);
    return medal ? [{ ...record, ...medal }] : [];
  });
  if (medals.length === 0) return null;
  return (
    <section class="stack">
      <h2>{words().records.title}</h2>
      <ul class="bare-list memory-medals">
        {medals.map(({ game, name, picture, title, feat, member, date, review }) => (
          <li key={`${game} ${name}`}>
            <a class="panel" data-testid="medal" {...linkToReview(review)}>
              <span class="memory-medal">
                <Picture of={picture} />
              </span>
              <b>{title}</b>
              <span class="memory-holder">
                <Portrait index={relative(member).portrait} />
                <Name of={relative(member).name} />
              </span>
              <span>{feat}</span>
              <span class="faint">{dateOf(date)}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
