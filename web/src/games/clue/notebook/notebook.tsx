/** The case file: the cards across the page, and under each a line for every other player. */
import crimeIcon from "icon:magnifying-glass-bold";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Notebook as Advice } from "../../../generated/clue";
import { classes } from "../../../pieces/classes";
import { Control, type Use } from "../../../pieces/control";
import { Icon } from "../../../pieces/picture";
import { Portrait } from "../../../pieces/portrait";
import { words as shared } from "../../../words";
import { number } from "../../../words/grammar";
import { aboutOf, Evidence, titleOf } from "../cards";
import type { CardId } from "../types";
import { words } from "../words";
import { CardPage } from "./card-page";
import { type CaseFile, entryOf, othersOf, placeOf } from "./case-file";
import { guessOf, type Pencil, type Standing, standingOf } from "./marks";
import { chance, oddsOf, sayEntry, sayPlace } from "./reasons";
import { Sign } from "./sign";
import "./notebook.css";

const ACROSS = 6;
/** A page's length is reckoned in ruled lines. */
const LINES_IN_A_CARD = 3;
const ROOMY = 12;
const CROWDED = 18;

export interface Page {
  file: CaseFile;
  /** Null where nobody may write. */
  pencil: Pencil | null;
  advice: Advice | null;
}

/** Each kind begins a band of its own, unless all of it fits in the band before. */
function bandsOf(kinds: CaseFile["kinds"]): CardId[][] {
  const bands: CardId[][] = [];
  for (const kind of kinds) {
    const last = bands[bands.length - 1];
    if (last && last.length + kind.length <= ACROSS) last.push(...kind);
    else for (let start = 0; start < kind.length; start += ACROSS) bands.push(kind.slice(start, start + ACROSS));
  }
  return bands;
}

export function densityOf(file: CaseFile): "roomy" | "crowded" | null {
  const lines = bandsOf(file.kinds).length * (othersOf(file).length + LINES_IN_A_CARD);
  return lines <= ROOMY ? "roomy" : lines >= CROWDED ? "crowded" : null;
}

/** As the coach has it, where the coach is sure; otherwise as the player has. */
export function shownStanding({ file, pencil, advice }: Page, card: CardId): Standing {
  const odds = oddsOf(advice, card)?.crime;
  return odds === 1 ? "certain" : odds === 0 ? "struck" : standingOf(file, pencil?.marks ?? {}, card);
}

function Cell({ file, pencil, advice, card, seat }: Page & { card: CardId; seat: number }) {
  const entry = entryOf(file, card, seat);
  const guess = guessOf(file, pencil?.marks ?? {}, card, seat);
  const odds = placeOf(file, card) === null ? oddsOf(advice, card)?.seats[seat] : undefined;
  function content() {
    if (entry && entry.sign !== "maybe") return <Sign sign={entry.sign} />;
    if (odds === 0 || odds === 1) return <Sign sign={odds ? "holds" : "lacks"} by="coach" />;
    if (guess) return <Sign sign={guess} by="pencil" />;
    if (odds !== undefined) return chance(odds);
    return entry?.numbers.slice(-3).map((question) => (
      <Sign key={question} sign="maybe">
        {number(question)}
      </Sign>
    ));
  }
  return (
    <span aria-hidden="true" class={classes("clue-cell", entry?.numbers.includes(file.questions.length) && "fresh")}>
      {content()}
    </span>
  );
}

function Column({ page, card, use }: { page: Page; card: CardId; use: Use }) {
  const { file, advice } = page;
  const say = words().notebook;
  const others = othersOf(file);
  const standing = shownStanding(page, card);
  const place = placeOf(file, card);
  const odds = standing !== "certain" && oddsOf(advice, card)?.crime;
  const known = [
    sayPlace(file, card),
    odds && words().coach.crimeOdds(chance(odds)),
    ...others.map(({ seat }) => sayEntry(file, card, seat)),
  ].filter(Boolean);
  const title = say.titled(titleOf(card), standing);
  const explanation = () => ({
    title: titleOf(card),
    text: [aboutOf(card), ...known].join(" "),
    card: <Evidence card={card} size="large" />,
  });
  return (
    <Control
      {...use}
      confirm="never"
      class={classes("clue-column", standing)}
      anchor={`file-${card}`}
      testId={`file-${card}`}
      explanation={explanation}
    >
      <span class="unseen">{[use.hinted ? shared().pieces.hinted(title) : title, ...known].join(" ")}</span>
      <span class="clue-pinned" aria-hidden="true">
        <Evidence card={card} />
        {standing === "certain" && (
          <span class="clue-tag sure">
            <Icon of={crimeIcon} />
          </span>
        )}
        {odds ? <span class="clue-tag">{chance(odds)}</span> : null}
        {place === "table" && <span class="clue-tag own">{say.tags.faceUp}</span>}
        {file.hand.includes(card) && <span class="clue-tag own">{say.tags.mine}</span>}
      </span>
      {others.map(({ seat }) => (
        <Cell key={seat} {...page} card={card} seat={seat} />
      ))}
    </Control>
  );
}

interface NotebookProps extends Page {
  /** While cards are being picked, what a tap on each does. Otherwise a tap opens the card's own page. */
  picking?: ((card: CardId) => Use) | null;
  /** Called as a card's page closes. */
  onRead?(): void;
  children?: ComponentChildren;
}

export function Notebook({ picking, onRead, children, ...page }: NotebookProps) {
  const [opened, open] = useState<CardId | null>(null);
  const others = othersOf(page.file);
  const bands = bandsOf(page.file.kinds);
  function close() {
    open(null);
    onRead?.();
  }
  return (
    <section
      class={classes("clue-notebook", picking && "picking", densityOf(page.file))}
      style={{ "--bands": bands.length, "--lines": others.length, "--foot": children ? 1 : 0 }}
      aria-label={words().notebook.title}
      data-testid="notebook"
    >
      <h2>{words().notebook.title}</h2>
      {bands.map((band) => (
        <div key={band[0]} class="clue-band">
          <div class="clue-margin">
            {others.map(({ seat, portrait, name }) => (
              <span key={seat} title={name}>
                <Portrait index={portrait} />
              </span>
            ))}
          </div>
          {band.map((card) => (
            <Column key={card} page={page} card={card} use={picking?.(card) ?? { otherwise: () => open(card) }} />
          ))}
        </div>
      ))}
      {children}
      {opened && <CardPage {...page} card={opened} onClose={close} />}
    </section>
  );
}
