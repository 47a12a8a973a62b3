/** A game's puzzle of the day: today's at /daily/GAME, and any day's at /daily/GAME/2027-03-21. */
import type { Cover } from "../games/contract";
import { coverOf, covers } from "../games/registry";
import { words } from "../words";
import { language } from "../words/language";
import type { Address } from "./app";
import { useFetched, withWords } from "./fetched";
import { gameName, Page, Trouble, Waiting } from "./page";
import "./daily.css";

function Puzzle({ cover, day }: { cover: Cover; day: string }) {
  const puzzle = useFetched(() => withWords(cover.loadDaily?.()), cover);
  if (!puzzle.value) return <Waiting for={puzzle} />;
  return (
    <Page title={(!day && cover.words[language.value].daily) || gameName(cover)} mood={cover.mood} class="daily-page">
      <puzzle.value day={day} />
    </Page>
  );
}

export default function Daily({ id, rest }: Address) {
  const cover = id ? coverOf(id.toLowerCase()) : covers.find(({ loadDaily }) => loadDaily);
  return cover?.loadDaily ? <Puzzle cover={cover} day={rest} /> : <Trouble text={words().refusals.not_found} />;
}
