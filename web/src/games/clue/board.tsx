import { useLayoutEffect, useState } from "preact/hooks";
import { reducedMotion } from "../../browser/preferences";
import { Part } from "../../pieces/backstage";
import { Card } from "../../pieces/card";
import { classes } from "../../pieces/classes";
import type { Use } from "../../pieces/control";
import { Hand } from "../../pieces/hand";
import { Tabletop } from "../../pieces/tabletop";
import { words as shell } from "../../words";
import { Actions } from "./actions";
import { aboutOf, face, titleOf } from "./cards";
import { Detective } from "./detective";
import { useHintReason } from "./hints";
import { Middle } from "./middle";
import { useMovement } from "./movement";
import { type CaseFile, othersOf, useCaseFile } from "./notebook/case-file";
import { Coach } from "./notebook/coach";
import { usePencil } from "./notebook/marks";
import { densityOf, isLong, Notebook, type Page, shownStanding } from "./notebook/notebook";
import { PencilButton } from "./notebook/pencil";
import { sayEntry } from "./notebook/reasons";
import { cardsIn, owes, picksOf, pickUse, setPicks, type Wanted, wantedOf } from "./picks";
import { CaseSheet } from "./story/case-sheet";
import { ConfessionStage } from "./story/confession";
import { Banner, Opening, useOpening } from "./story/opening";
import type { CardId, Props } from "./types";
import { words } from "./words";
import "./board.css";
import "./crowded.css";

/** More cards than this do not fit beside the buttons on a phone. */
const SHORT_HAND = 4;
/** More than this leave no room for their titles there. */
const LONG_HAND = 6;

function OwnHand({ table, file }: Props & { file: CaseFile }) {
  const { view, hint } = table;
  const answering = view.phase === "show" && owes(table);
  return (
    <Hand>
      {view.hand.map((card) => {
        const move = table.legal.find((legal) => legal.type === "show" && legal.card === card);
        const shown = othersOf(file).map(({ seat }) => sayEntry(file, card, seat));
        return (
          <Card
            key={card}
            {...face(card)}
            label={titleOf(card)}
            about={[aboutOf(card), words().about.held, ...shown].filter(Boolean).join(" ")}
            anchor={`hand-${card}`}
            testId={`hand-${card}`}
            use={move && (() => table.move(move))}
            sent={table.sending.some((sent) => sent.type === "show" && sent.card === card)}
            why={answering ? words().refusals.not_asked_for : undefined}
            dimmed={answering && !view.asking?.cards.includes(card)}
            hinted={hint?.type === "show" && hint.card === card}
          />
        );
      })}
    </Hand>
  );
}

function Investigation({ table }: Props) {
  const { view, mode } = table;
  const file = useCaseFile(table);
  const pencil = usePencil(table.key);
  const [marking, setMarking] = useState(false);
  const coached = mode === "play" && Boolean(table.settings.coach) && !view.crime;
  const page: Page = {
    file,
    pencil: mode === "play" || mode === "watch" ? pencil : null,
    advice: coached ? table.advice : null,
  };
  const wanted = wantedOf(table);
  const picks = (wanted && picksOf(table)) || [];
  const opening = useOpening(table);
  const [reading, setReading] = useState(false);
  const openCase = () => setReading(true);

  // An accusation begins with the cards that the case file has as certain.
  useLayoutEffect(() => {
    if (wanted !== "each" || picksOf(table)) return;
    const certain = view.kinds.flatMap(
      (kind) => [...kind].find((card) => shownStanding(page, card) === "certain") ?? [],
    );
    if (certain.length > 0) setPicks(table, certain);
  });

  function pick(card: CardId, wanted: Wanted): Use {
    // With a move on its way, a tap may land after the answer, when it would open the card's page over the table.
    if (table.legal.length === 0) return { selected: picks.includes(card), why: shell().pieces.notNow };
    const use = pickUse(picks, wanted, card, (cards) => setPicks(table, cards));
    return { ...use, hinted: cardsIn(table.hint).includes(card) };
  }
  const picking = wanted && !marking ? (card: CardId) => pick(card, wanted) : null;

  return (
    <Tabletop
      table={table}
      class={classes(
        "clue-table",
        `clue-${mode}`,
        view.hand.length > SHORT_HAND && "long-hand",
        view.hand.length > LONG_HAND && "longest-hand",
        densityOf(file),
        isLong(file) && "long-file",
        coached && "coached",
        opening.shown && "opening",
      )}
      seat={(player) => <Detective table={table} player={player} picking={picks.length > 0} />}
      actions={mode === "play" && <Actions table={table} picks={picks} />}
      hand={<OwnHand table={table} file={file} />}
      aside={
        <Notebook {...page} picking={picking} onRead={() => setMarking(false)}>
          {coached && <Coach file={file} advice={page.advice} />}
        </Notebook>
      }
    >
      <Middle table={table} picks={picks} openCase={openCase}>
        {mode === "play" && !view.crime && <PencilButton held={marking} hold={setMarking} />}
      </Middle>
      {opening.shown && <Opening table={table} close={opening.close} openCase={openCase} />}
      {reading && <CaseSheet table={table} onClose={() => setReading(false)} />}
    </Tabletop>
  );
}

export function Board({ table, showResult }: Props) {
  const { crime } = table.view;
  useMovement(table);
  useHintReason(table);
  if (showResult && crime && !reducedMotion.value) {
    return <ConfessionStage table={table} crime={crime} showResult={showResult} />;
  }
  return (
    <>
      {table.mode === "screen" && <Banner table={table} />}
      <Part reopens>
        <Investigation table={table} />
      </Part>
    </>
  );
}
