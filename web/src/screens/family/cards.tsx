/** On the front page: this browser's families, each with its latest news. */
import { useEffect, useState } from "preact/hooks";
import { type KnownFamily, knownFamilies, knownFamily } from "../../browser/families";
import { isPocket } from "../../browser/site";
import type { FamilyTable, Home } from "../../connection/protocol";
import { useTransport } from "../../connection/transport";
import { coverOf } from "../../games/registry";
import { words as common } from "../../words";
import { language } from "../../words/language";
import { gameName } from "../page";
import { FamilyCard } from "./card";
import { sayKnock } from "./claims";
import { fetchLatestGame, latestGame } from "./latest-game";
import { waitsForYou } from "./opening";
import { called } from "./parts";
import { useHome } from "./use-home";
import { words } from "./words";

const NAMES_SHOWN = 2;

function someNames(people: readonly { name: string; portrait: number }[]): string[] {
  if (people.length <= NAMES_SHOWN) return people.map(called);
  return [...people.slice(0, 1).map(called), words().news.others(people.length - 1)];
}

/** Others are at it, and it has not been left waiting since before the family's last game. */
function isNews(home: Home, { over_days, phase, faces, date }: FamilyTable): boolean {
  if (over_days || faces.some((face) => face.relative === home.you)) return false;
  return phase === "playing" || (phase === "lobby" && date > (latestGame(home.id)?.date ?? 0));
}

/** What asks for the reader now. */
function sayCall(home: Home): string | undefined {
  const say = words().news;
  const [claim] = home.claims;
  const mine = home.tables.find((table) => waitsForYou(home, table));
  const live = home.tables.find((table) => isNews(home, table));
  const people = live?.faces.filter((face) => !face.bot) ?? [];
  if (claim) return sayKnock(home, claim);
  if (mine) return say.yourTurn(gameName(coverOf(mine.game)));
  if (live && people.length > 0) return say.playing(someNames(people), gameName(coverOf(live.game)));
}

function sayLatestGame(id: string): string | undefined {
  const say = words().news;
  const latest = latestGame(id);
  if (!latest) return;
  const game = gameName(coverOf(latest.game));
  const day = new Date(1000 * latest.date).toLocaleDateString(language.value, { day: "numeric", month: "long" });
  const news = latest.winners.length > 0 ? say.won(someNames(latest.winners), game) : say.played(game);
  return news + common().comma + day;
}

function WithNews({ family }: { family: KnownFamily }) {
  const say = words().news;
  const transport = useTransport();
  const { opened, trouble, refresh } = useHome(family.id);
  const [, redraw] = useState({});
  const home = opened?.home;
  // On the pocket site, asking would start Python.
  useEffect(() => void (isPocket || refresh()), []);
  useEffect(() => {
    if (isPocket || !opened?.home.you) return;
    fetchLatestGame(transport, opened).then(
      () => redraw({}),
      () => undefined,
    );
  }, [home?.games]);

  const isOut = trouble === "no_such_family" || (home && !home.you && !home.imported_by_you);
  const call = home?.you && !isPocket ? sayCall(home) : undefined;
  const news = isOut
    ? say.notMember
    : (call ?? sayLatestGame(family.id) ?? (home?.games === 0 ? say.none : words().page));
  return <FamilyCard family={knownFamily(family.id) ?? family} news={news} calls={call !== undefined} />;
}

export default function FamilyCards({ but }: { but?: string }) {
  const [families] = useState(knownFamilies);
  return (
    <div class="stack family-cards">
      {families.map((family) => family.id !== but && <WithNews key={family.id} family={family} />)}
    </div>
  );
}
