import cap from "icon:graduation-cap-fill";
import play from "icon:play-fill";
import people from "icon:users-three-fill";
import { useEffect, useState } from "preact/hooks";
import { takeOperatorKey } from "../../browser/operator";
import { go, linkTo } from "../../browser/route";
import { openTable } from "../../browser/tables";
import type { Level, NewTable } from "../../connection/protocol";
import { reasonOf } from "../../connection/refusal";
import { type Transport, useTransport } from "../../connection/transport";
import { edition } from "../../edition";
import type { Cover } from "../../games/contract";
import { covers } from "../../games/registry";
import teaTray from "../../look/tea-tray.svg";
import { Button } from "../../pieces/button";
import { toast } from "../../pieces/notices";
import { Sheet } from "../../pieces/sheet";
import { words } from "../../words";
import { number } from "../../words/grammar";
import { language } from "../../words/language";
import { sayRefusal } from "../../words/refusal";
import { loadTablePage } from "../app";
import { CoverFan } from "../cover-fan";
import { loadGame } from "../fetched";
import { gameName, PreferencesButton, useSetting } from "../page";
import { PersonForm } from "../person";
import { LanguageButton } from "../preferences";
import { CodeEntry } from "./code-entry";
import { KnownTables } from "./known-tables";
import { PastGames } from "./past-games";
import "./front.css";

/** Resolves to the reason for which it was refused, or null. */
async function sitDown(transport: Transport, wish: Omit<NewTable, "token">): Promise<string | null> {
  // The table's page shows any failure of these, which only start early here.
  Promise.all([loadTablePage(), loadGame(wish.game)]).catch(() => undefined);
  try {
    go(`/t/${await openTable(transport, wish)}`);
    return null;
  } catch (error) {
    return reasonOf(error);
  }
}

function GameTile({ cover }: { cover: Cover }) {
  const say = words().front;
  const transport = useTransport();
  const [busy, setBusy] = useState(false);
  const name = gameName(cover);
  const bots = Array<Level>(cover.seats.usual - 1).fill("normal");

  async function start(wish: Partial<NewTable>) {
    setBusy(true);
    const refusal = await sitDown(transport, { game: cover.id, ...wish });
    setBusy(false);
    if (refusal) toast(sayRefusal(refusal));
  }

  return (
    <section class="carpet game-tile" data-mood={cover.mood} aria-label={name}>
      <CoverFan cover={cover} />
      <div class="game-tile-words">
        <h2>{name}</h2>
        <span>{say.seats(number(cover.seats.fewest), number(cover.seats.most))}</span>
        <p>{cover.words[language.value].pitch}</p>
      </div>
      <div class="game-tile-buttons">
        <Button
          tone="main"
          icon={play}
          label={say.playWithBots(name)}
          testId={`play-${cover.id}`}
          disabled={busy}
          onClick={() => start({ bots, start: true })}
        >
          {say.play}
        </Button>
        <Button
          tone="quiet"
          icon={cap}
          label={say.learnGame(name)}
          testId={`learn-${cover.id}`}
          disabled={busy}
          onClick={() => start({ lesson: true })}
        >
          {say.learn}
        </Button>
      </div>
    </section>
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

function MoreLinks() {
  const say = words();
  const links = [
    ...covers.map((cover) => [`/helper/${cover.id}`, cover.loadHelper && cover.words[language.value].helper]),
    ...covers.map((cover) => [`/rules/${cover.id}`, say.rulesOf(gameName(cover))]),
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
      <header class="front-head">
        <div class="front-tools">
          <PreferencesButton />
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
