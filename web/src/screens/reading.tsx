/** The pages that are only read: rules, help, credits, and a game's helper. */
import licences from "virtual:licences";
import { useLayoutEffect } from "preact/hooks";
import { isPocket } from "../browser/site";
import { allowTranslation } from "../browser/translation";
import type { Cover } from "../games/contract";
import { coverOf } from "../games/registry";
import { words } from "../words";
import { language } from "../words/language";
import type { Address } from "./app";
import { useFetched, useGame, withWords } from "./fetched";
import { HelpTopics } from "./help";
import { gameName, Page, Trouble, Waiting } from "./page";

function Rules({ cover }: { cover: Cover }) {
  const game = useGame(cover.id);
  if (!game.value) return <Waiting for={game} />;
  return (
    <Page title={words().rulesOf(gameName(cover))} mood={cover.mood} class="narrow">
      <div class="panel prose">
        <game.value.Rules />
      </div>
    </Page>
  );
}

function Helper({ cover }: { cover: Cover }) {
  const helper = useFetched(() => withWords(cover.loadHelper?.()), cover);
  if (!helper.value) return <Waiting for={helper} />;
  return (
    <Page title={cover.words[language.value].helper ?? ""} mood={cover.mood}>
      <helper.value />
    </Page>
  );
}

function About() {
  const say = words().about;
  return (
    <Page title={say.title} class="narrow">
      <div class="panel prose">
        <p>{say.text}</p>
        <p>{say.independent}</p>
        <h2>{say.credits}</h2>
        <ul>
          {[...say.credited, ...(isPocket ? [say.creditedInPocket] : [])].map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
        <a class="button plain" href={licences} data-testid="licences">
          {say.licences}
        </a>
      </div>
    </Page>
  );
}

function Help() {
  return (
    <Page title={words().help.title} class="narrow">
      <div class="panel">
        <HelpTopics />
      </div>
    </Page>
  );
}

export default function Reading({ section, id }: Address) {
  const cover = coverOf(id.toLowerCase());
  // A relative who reads neither language can have the rules translated. The helper's text changes, and would freeze.
  useLayoutEffect(() => (section === "helper" ? undefined : allowTranslation()), [section]);
  if (section === "help") return <Help />;
  if (section === "about") return <About />;
  if (section === "rules" && cover) return <Rules cover={cover} />;
  if (section === "helper" && cover?.loadHelper) return <Helper cover={cover} />;
  return <Trouble text={words().refusals.not_found} />;
}
