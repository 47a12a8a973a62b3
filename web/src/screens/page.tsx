/** The frame of every page: the bar at the top, and what is shown while waiting or when something is wrong. */
import gear from "icon:gear-six-fill";
import house from "icon:house-fill";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { linkTo } from "../browser/route";
import type { Cover } from "../games/contract";
import emblem from "../look/emblem.svg";
import { Button, IconButton } from "../pieces/button";
import { classes } from "../pieces/classes";
import { Icon, Picture } from "../pieces/picture";
import { words } from "../words";
import { language } from "../words/language";
import { sayRefusal } from "../words/refusal";
import type { Fetched } from "./fetched";
import { LanguageButton, PreferencesSheet } from "./preferences";
import "./page.css";

export const gameName = (cover: Cover | undefined): string => cover?.words[language.value].name ?? "";

/** Words that go first in the tab's title, such as that it is one's turn. */
export const titleNews = signal("");

/** Names the tab, and dyes the page, its sheets and the browser's own bar. */
export function useSetting(title: string, mood?: Cover["mood"]): void {
  const { product } = words();
  const news = titleNews.value;
  useEffect(() => {
    document.title = [news, title !== product && title, product].filter(Boolean).join(" | ");
  }, [news, title, product]);
  useLayoutEffect(() => {
    document.body.dataset.mood = mood ?? "";
    const colour = getComputedStyle(document.body).getPropertyValue("--deep");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  }, [mood]);
}

export function PreferencesButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={gear} label={words().preferences.title} onClick={() => setOpen(true)} testId="preferences" />
      {open && <PreferencesSheet onClose={() => setOpen(false)} />}
    </>
  );
}

export function HomeLink() {
  return (
    <a class="icon-button" title={words().home} data-testid="home" {...linkTo("/")}>
      <Icon of={house} />
      <span class="unseen">{words().home}</span>
    </a>
  );
}

interface PageProps {
  title: string;
  mood?: Cover["mood"];
  /** More buttons for the bar. */
  tools?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

export function Page({ title, mood, tools, class: more, children }: PageProps) {
  useSetting(title, mood);
  return (
    <>
      <header class="bar">
        <HomeLink />
        <h1>{title}</h1>
        {tools}
        <LanguageButton />
        <PreferencesButton />
      </header>
      <main class={classes("page", more)}>{children}</main>
    </>
  );
}

export function Trouble({ text, retry }: { text: string; retry?: () => void }) {
  return (
    <Page title={words().product} class="narrow">
      <div class="panel stack trouble" data-testid="trouble">
        <p role="alert">{text}</p>
        <div class="row">
          {retry && (
            <Button tone="main" onClick={retry}>
              {words().retry}
            </Button>
          )}
          <a class="button plain" {...linkTo("/")}>
            {words().home}
          </a>
          <a class="button quiet" {...linkTo("/help")}>
            {words().help.title}
          </a>
        </div>
      </div>
    </Page>
  );
}

/** A browser remembers that a module failed to load, so only a reload can try it again. */
export const reload = () => location.reload();

export function Waiting(props: { for?: Fetched<unknown>; text?: string }) {
  const failure = props.for?.failure;
  const isFinal = failure?.startsWith("no_such") || failure === "too_old";
  if (failure) return <Trouble text={sayRefusal(failure)} retry={isFinal ? undefined : (props.for?.retry ?? reload)} />;
  return (
    <main class="waiting">
      <Picture of={emblem} />
      <h1 aria-live="polite">{props.text ?? words().loading}</h1>
    </main>
  );
}
