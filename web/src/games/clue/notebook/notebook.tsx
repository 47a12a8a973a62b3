/** The case file: the cards across the page, and under each a line for every other player. */
import crimeIcon from "icon:magnifying-glass-bold";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Notebook as Advice } from "../../../generated/clue";
import { Part } from "../../../pieces/backstage";
import type { CardColour } from "../../../pieces/card";
import { classes } from "../../../pieces/classes";
import { Control, type Use } from "../../../pieces/control";
import { dressOf } from "../../../pieces/dress";
import { Icon } from "../../../pieces/picture";
import { Portrait } from "../../../pieces/portrait";
import { words as shared } from "../../../words";
import { number } from "../../../words/grammar";
import { aboutOf, Evidence, face, titleOf } from "../cards";
import type { CardId } from "../types";
import { words } from "../words";
import { CardPage } from "./card-page";
import { type CaseFile, entryOf, othersOf, placeOf } from "./case-file";
import { guessOf, type Pencil, type Standing, standingOf } from "./marks";
import { chance, oddsOf, sayEntry, sayPlace } from "./reasons";
import { Sign } from "./sign";
import "./notebook.css";
import "./sheet.css";

const ACROSS = 6;
const ACROSS_A_SHEET = 3;
const MOST_BANDS = 3;
/** With more players than this, a sheet's boxes are too narrow for a percentage. */
const MOST_WIDE_BOXES = 3;
/** A page's length is reckoned in ruled lines. */
const LINES_IN_A_CARD = 3;
const ROOMY = 12;
const CROWDED = 18;
/** By dress. */
const COLOURS: readonly CardColour[] = ["red", "yellow", "green", "blue", "purple", "grey"];

export interface Page {
  file: CaseFile;
  /** Null where nobody may write. */
  pencil: Pencil | null;
  advice: Advice | null;
}

function rowsOf(cards: readonly CardId[], across: number): CardId[][] {
  const rows = Math.ceil(cards.length / across);
  return Array.from({ length: rows }, (_, row) => cards.slice(row * across, (row + 1) * across));
}

/** Each kind begins a band of its own, unless all of it fits in the band before. */
function bandsOf(kinds: CaseFile["kinds"]): CardId[][] {
  const bands: CardId[][] = [];
  for (const kind of kinds) {
    const last = bands[bands.length - 1];
    if (last && last.length + kind.length <= ACROSS) last.push(...kind);
    else bands.push(...rowsOf(kind, ACROSS));
  }
  return bands;
}

/** Whether it has more cards than the box has. */
export const isLong = (file: CaseFile): boolean => bandsOf(file.kinds).length > MOST_BANDS;

/** A crowded file has no room for whole cards, and is drawn as a sheet. */
export function densityOf(file: CaseFile): "roomy" | "crowded" | null {
  const others = othersOf(file).length;
  const lines = bandsOf(file.kinds).length * (others + LINES_IN_A_CARD);
  if (lines >= CROWDED || (isLong(file) && others > 0)) return "crowded";
  return lines <= ROOMY ? "roomy" : null;
}

const isSheet = (file: CaseFile) => densityOf(file) === "crowded";

/** How many numbers of questions fit in one cell. */
const numbersFitting = (file: CaseFile) => (!isSheet(file) ? 3 : othersOf(file).length > 2 ? 1 : 2);

/** As the coach has it, where the coach is sure; otherwise as the player has. */
export function shownStanding({ file, pencil, advice }: Page, card: CardId): Standing {
  const odds = oddsOf(advice, card)?.crime;
  return odds === 1 ? "certain" : odds === 0 ? "struck" : standingOf(file, pencil?.marks ?? {}, card);
}

function Cell({ file, pencil, advice, card, seat }: Page & { card: CardId; seat: number }) {
  const entry = entryOf(file, card, seat);
  const guess = guessOf(file, pencil?.marks ?? {}, card, seat);
  const odds = placeOf(file, card) === null ? oddsOf(advice, card)?.seats[seat] : undefined;
  const colour = COLOURS[dressOf(file.players, seat)];
  function content() {
    if (entry && entry.sign !== "maybe") return <Sign sign={entry.sign} />;
    if (odds === 0 || odds === 1) return <Sign sign={odds ? "holds" : "lacks"} by="coach" />;
    if (guess) return <Sign sign={guess} by="pencil" />;
    if (odds !== undefined) return <span class="clue-share">{chance(odds)}</span>;
    return entry?.numbers.slice(-numbersFitting(file)).map((question) => (
      <Sign key={question} sign="maybe">
        {number(question)}
      </Sign>
    ));
  }
  return (
    <span
      class={classes("clue-cell", entry?.numbers.includes(file.questions.length) && "fresh")}
      style={{ "--share": odds, "--colour": `var(--card-${colour})` }}
    >
      {content()}
    </span>
  );
}

function oddsIn(page: Page, card: CardId) {
  return shownStanding(page, card) !== "certain" && oddsOf(page.advice, card)?.crime;
}

function sayKnown(page: Page, card: CardId) {
  const { file } = page;
  const odds = oddsIn(page, card);
  return [
    sayPlace(file, card),
    odds && words().coach.crimeOdds(chance(odds)),
    ...othersOf(file).map(({ seat }) => sayEntry(file, card, seat)),
  ].filter(Boolean);
}

/** Apart from its control, so that picking a card draws none of this again. */
function ColumnFace({ card, standing, hinted, ...page }: Page & { card: CardId; standing: Standing; hinted: boolean }) {
  const { file } = page;
  const say = words().notebook;
  const odds = oddsIn(page, card);
  const title = say.titled(titleOf(card), standing);
  const sheet = isSheet(file);
  const own = placeOf(file, card) === "table" ? say.tags.faceUp : file.hand.includes(card) && say.tags.mine;
  const tag = own ? (
    <span class="clue-tag own">{own}</span>
  ) : odds ? (
    <span class="clue-tag">{chance(odds)}</span>
  ) : null;
  return (
    <>
      <span class="unseen">{[hinted ? shared().pieces.hinted(title) : title, ...sayKnown(page, card)].join(" ")}</span>
      <span class="clue-pinned" aria-hidden="true">
        <Evidence card={card} size={sheet ? "tiny" : undefined} />
        {standing === "certain" && (
          <span class="clue-tag sure">
            <Icon of={crimeIcon} />
          </span>
        )}
        {!sheet && tag}
      </span>
      {sheet && (
        <span class="clue-entry" aria-hidden="true">
          <span>{face(card).title}</span>
          {tag}
        </span>
      )}
      <span class="clue-cells" aria-hidden="true">
        {othersOf(file).map(({ seat }) => (
          <Cell key={seat} {...page} card={card} seat={seat} />
        ))}
      </span>
    </>
  );
}

function Column({ page, card, use }: { page: Page; card: CardId; use: Use }) {
  const standing = useMemo(() => shownStanding(page, card), [page.file, page.pencil, page.advice, card]);
  const explanation = () => ({
    title: titleOf(card),
    text: [aboutOf(card), ...sayKnown(page, card)].join(" "),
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
      <ColumnFace {...page} card={card} standing={standing} hinted={Boolean(use.hinted)} />
    </Control>
  );
}

function Margin({ players }: { players: CaseFile["players"] }) {
  return (
    <div class="clue-margin">
      {players.map(({ seat, portrait, name }) => (
        <span key={seat} title={name}>
          <Portrait index={portrait} />
        </span>
      ))}
    </div>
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
  const sheet = isSheet(page.file);
  const { kinds } = page.file;
  const bands = sheet ? kinds.flatMap((kind) => rowsOf(kind, ACROSS_A_SHEET)) : bandsOf(kinds);
  function close() {
    open(null);
    onRead?.();
  }
  return (
    <section
      class={classes(
        "clue-notebook",
        picking && "picking",
        densityOf(page.file),
        sheet && others.length > MOST_WIDE_BOXES && "narrow-boxes",
      )}
      style={{ "--bands": bands.length, "--lines": others.length, "--foot": children ? 1 : 0 }}
      aria-label={words().notebook.title}
      data-testid="notebook"
    >
      <h2>{words().notebook.title}</h2>
      {sheet && (
        <div class="clue-heads">
          {bands[0]?.map((card) => (
            <Margin key={card} players={others} />
          ))}
        </div>
      )}
      {bands.map((band) => (
        <div key={band[0]} class="clue-band">
          {!sheet && <Margin players={others} />}
          <Part>
            {band.map((card) => (
              <Column key={card} page={page} card={card} use={picking?.(card) ?? { otherwise: () => open(card) }} />
            ))}
          </Part>
        </div>
      ))}
      {children}
      {opened && <CardPage {...page} card={opened} onClose={close} />}
    </section>
  );
}
