import people from "icon:users-three-fill";
import { useEffect, useState } from "preact/hooks";
import { knownFamilies } from "../../browser/families";
import { takeOperatorKey } from "../../browser/operator";
import { linkTo } from "../../browser/route";
import { useTransport } from "../../connection/transport";
import { edition } from "../../edition";
import type { Cover } from "../../games/contract";
import { covers } from "../../games/registry";
import teaTray from "../../look/tea-tray.svg";
import { Button } from "../../pieces/button";
import { Picture } from "../../pieces/picture";
import { Sheet } from "../../pieces/sheet";
import { words } from "../../words";
import { language } from "../../words/language";
import { lazily } from "../lazily";
import { gameName, PreferencesButton, useSetting } from "../page";
import { LanguageButton } from "../preferences";
import { CodeEntry } from "./code-entry";
import { GameTile } from "./game-tile";
import { KnownTables } from "./known-tables";
import { PastGames } from "./past-games";
import { sitDown } from "./sit-down";
import "./front.css";

/** Its portraits would take the front page over its weight. */
const PersonForm = lazily(async () => ({ default: (await import("../person")).PersonForm }));
const FamilyCards = lazily(() => import("../family/cards"));

const BRING_FAMILY = { fa: "آوردن خانواده از فایل", en: "Bring in a family" };

/** Their room is kept while they are fetched, so that no button moves from under a finger. */
function Families() {
  const [{ length }] = useState(knownFamilies);
  if (length === 0) return null;
  return (
    <div class="front-families" style={{ "--families": length }}>
      <FamilyCards />
    </div>
  );
}

function Together() {
  const transport = useTransport();
  const say = words().front;
  const [asking, setAsking] = useState(false);
  return (
    <section class="together" aria-label={say.together}>
      <Button tone="main" icon={people} testId="make-table" onClick={() => setAsking(true)}>
        {say.makeTable}
      </Button>
      {edition.Join ? <edition.Join /> : <CodeEntry />}
      {asking && (
        <Sheet title={words().person.title} onClose={() => setAsking(false)}>
          <PersonForm
            action={say.makeTable}
            submit={(person) => sitDown(transport, { game: (covers[0] as Cover).id, ...person })}
          />
        </Sheet>
      )}
    </section>
  );
}

/** For whoever has opened the link that the server printed. */
function OperatorNote() {
  const [shown, setShown] = useState(takeOperatorKey);
  useEffect(() => {
    const take = () => setShown(takeOperatorKey());
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, []);
  if (!shown) return null;
  return (
    <p class="panel" role="status" data-testid="operator">
      {words().front.operator}
    </p>
  );
}

function DailyLink({ cover }: { cover: Cover }) {
  return (
    <a class="daily-link" data-testid="daily-case" {...linkTo(`/daily/${cover.id}`)}>
      <span>
        <Picture of={cover.pictures[2]} />
        {cover.words[language.value].daily}
      </span>
    </a>
  );
}

function MoreLinks() {
  const say = words();
  const links = [
    ...covers.map((cover) => [`/helper/${cover.id}`, cover.loadHelper && cover.words[language.value].helper]),
    ...covers.map((cover) => [`/rules/${cover.id}`, say.rulesOf(gameName(cover))]),
    ["/f/", BRING_FAMILY[language.value]],
    ["/guide", say.front.guide],
    ["/help", say.help.title],
    ["/about", say.about.title],
  ];
  return (
    <nav class="row front-links" aria-label={say.front.more}>
      {links.map(
        ([to = "", text]) =>
          text && (
            <a key={to} {...linkTo(to)}>
              {text}
            </a>
          ),
      )}
    </nav>
  );
}

export function Front() {
  useSetting("");
  return (
    <>
      <header class="carpet-head front-head">
        <div class="front-tools">
          <PreferencesButton />
          {covers.map((cover) => cover.loadDaily && <DailyLink key={cover.id} cover={cover} />)}
          <LanguageButton />
        </div>
        <div class="front-title">
          <img src={teaTray} alt="" />
          <div>
            <h1>{words().product}</h1>
            <p>{words().front.motto}</p>
          </div>
        </div>
      </header>
      <main class="page stack front">
        <OperatorNote />
        <Families />
        <Together />
        <KnownTables />
        <div class="game-tiles">
          {covers.map((cover) => (
            <GameTile key={cover.id} cover={cover} />
          ))}
        </div>
        {edition.FrontNote && <edition.FrontNote />}
        <PastGames />
        <KnownTables doneWith />
        <MoreLinks />
      </main>
    </>
  );
}
