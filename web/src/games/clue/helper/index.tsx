/** /helper/clue: the notebook and its coach, for someone who plays with real cards. */

import bin from "icon:trash-bold";
import { useEffect, useState } from "preact/hooks";
import { edition } from "../../../edition";
import { Button, IconButton } from "../../../pieces/button";
import { classes } from "../../../pieces/classes";
import { number } from "../../../words/grammar";
import { Coach } from "../notebook/coach";
import { Notebook } from "../notebook/notebook";
import { PencilButton } from "../notebook/pencil";
import { Legend } from "../rules";
import { sayHeard } from "../telling";
import { sayImpossible, useAssistance } from "./assistance";
import { caseFileOf, newBox, notesOf } from "./box";
import { Correction } from "./correction";
import { Dock, UndoButton } from "./dock";
import { entryFor } from "./entry";
import { type Keeping, useBox } from "./history";
import { CardsSetUp, TableSetUp } from "./set-up";
import { words } from "./words";
import "./helper.css";

function Inquiry(keeping: Keeping) {
  const { box, step } = keeping;
  const say = words().play;
  const file = caseFileOf(box);
  const entry = entryFor(keeping, file);
  const { advice, impossible, failure } = useAssistance(notesOf(box));
  const [marking, setMarking] = useState(false);
  const doubted = impossible?.question ?? null;
  const remove = (index: number) => step("removal", { questions: box.questions.filter((_, other) => other !== index) });
  const changeHand = () => step("page", { stage: "hand", draft: undefined });
  const changePlayers = (testId: string) => (
    <Button testId={testId} onClick={() => step("page", { stage: "players" })}>
      {say.changePlayers}
    </Button>
  );
  const entries = file.questions.map((question, index) => (
    <li key={index} class={classes(index === doubted && "doubted")} data-testid="entry">
      <b>{number(index + 1)}</b>
      <p>{sayHeard(file, question)}</p>
      <IconButton icon={bin} label={say.remove(index + 1)} testId="remove" onClick={() => remove(index)} />
    </li>
  ));
  return (
    <>
      <div class="carpet clue-desk">
        <Notebook
          file={{ ...file, questions: file.questions.slice(0, doubted ?? undefined) }}
          pencil={{ marks: box.marks, write: (marks) => step("mark", { marks }) }}
          advice={advice}
          picking={marking || impossible ? null : entry.picking}
          onRead={() => setMarking(false)}
        >
          {failure ? (
            <p class="clue-coach problem" role="alert" data-testid="no-odds">
              {failure === "bad_notes" ? say.tooMuch : (edition.refusals?.()[failure] ?? say.noOdds)}
            </p>
          ) : (
            (advice || !impossible) && <Coach file={file} advice={advice} />
          )}
        </Notebook>
      </div>
      <div class="panel stack clue-entries">
        <h2 class="heading">{say.entries}</h2>
        {entries.length > 0 ? <ul class="bare-list">{entries.reverse()}</ul> : <p class="faint">{say.none}</p>}
        <Legend />
        <div class="clue-marking">
          <Button testId="change-hand" onClick={changeHand}>
            {say.changeHand}
          </Button>
          {changePlayers("change-players")}
          <Button testId="new-game" onClick={() => step("newGame", newBox(box.deck, box.people.length, box.people))}>
            {say.newGame}
          </Button>
        </div>
      </div>
      {impossible ? (
        <Dock trouble prompt={sayImpossible(file, impossible)} tools={<UndoButton undo={keeping.undo} />}>
          <Button tone="main" testId="mend" onClick={doubted === null ? changeHand : () => remove(doubted)}>
            {doubted === null ? say.changeHand : say.remove(doubted + 1)}
          </Button>
          {doubted !== null && changePlayers("mend-players")}
        </Dock>
      ) : (
        <Dock
          prompt={entry.prompt}
          crowded={entry.crowded}
          tools={
            <>
              <PencilButton held={marking} hold={setMarking} />
              <UndoButton undo={keeping.undo} />
            </>
          }
        >
          {entry.chips}
        </Dock>
      )}
    </>
  );
}

export default function Helper() {
  const keeping = useBox();
  const { stage } = keeping.box;
  useEffect(() => scrollTo(0, 0), [stage]);
  return (
    <div class={`clue-helper at-${stage}`}>
      {stage === "table" && <TableSetUp {...keeping} />}
      {stage === "players" && <Correction {...keeping} />}
      {(stage === "hand" || stage === "faceUp") && <CardsSetUp {...keeping} stage={stage} />}
      {stage === "play" && <Inquiry {...keeping} />}
    </div>
  );
}
