/** The foot of the notebook: the coach's latest deduction, which opens on all of them. */
import detective from "picture:detective";
import { useRef, useState } from "preact/hooks";
import type { Notebook as Advice, Fact } from "../../../generated/clue";
import { Picture } from "../../../pieces/picture";
import { Sheet } from "../../../pieces/sheet";
import { Evidence, nameOf } from "../cards";
import type { CardId } from "../types";
import { words } from "../words";
import type { CaseFile } from "./case-file";
import { isDeduced, sayFact } from "./reasons";

const keyOf = (fact: Fact) => `${fact.card}.${fact.seat}.${fact.holds}`;

/** A card of the crime says most, then a card in a hand, then where one is not. */
const weightOf = (fact: Fact) => (fact.holds ? (fact.seat === null ? 2 : 1) : 0);

/** The newest first. The coach gives them in the order of the reasoning, so their ages are kept here. */
function useDeductions(advice: Advice | null): Fact[] {
  const ages = useRef(new Map<string, number>()).current;
  const facts = advice?.facts.filter((fact) => isDeduced(fact) && fact.why !== "kind_solved") ?? [];
  const now = ages.size;
  for (const fact of facts) if (!ages.has(keyOf(fact))) ages.set(keyOf(fact), now);
  const since = (fact: Fact) => ages.get(keyOf(fact)) ?? now;
  return facts.sort((one, other) => since(other) - since(one) || weightOf(other) - weightOf(one));
}

export function Coach({ file, advice }: { file: CaseFile; advice: Advice | null }) {
  const say = words().coach;
  const [opened, open] = useState(false);
  const deductions = useDeductions(advice);
  const [latest] = deductions;
  const solution = advice?.solution && say.solved(words().crime(advice.solution.map(nameOf)));
  const headline = solution || (latest ? sayFact(file, latest) : advice ? say.nothingYet : say.thinking);
  return (
    <>
      <button type="button" class="clue-coach" data-testid="coach" aria-haspopup="dialog" onClick={() => open(true)}>
        <Picture of={detective} />
        <span key={headline}>{headline}</span>
      </button>
      {opened && (
        <Sheet title={say.title} onClose={() => open(false)}>
          <div class="stack">
            {(solution || !latest) && <b>{headline}</b>}
            {deductions.map((fact) => (
              <div key={keyOf(fact)} class="clue-line">
                <Evidence card={fact.card as CardId} size="tiny" />
                <p>{sayFact(file, fact)}</p>
              </div>
            ))}
            {advice && <p class="faint">{say.counted(advice.deals)}</p>}
          </div>
        </Sheet>
      )}
    </>
  );
}
