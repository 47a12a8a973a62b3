import { Section } from "../../pieces/section";
import { number } from "../../words/grammar";
import { Evidence } from "./cards";
import { Sign } from "./notebook/sign";
import { Reveal } from "./reveal";
import { Cast } from "./story/cast";
import { words } from "./words";
import "./rules.css";

const ADDED = ["poison", "pestle", "courtyard", "cellar", "roof", "bathhouse"] as const;

export function Legend() {
  const say = words().rules.legend;
  return (
    <ul class="bare-list clue-legend">
      {(["holds", "lacks", "maybe", "knows"] as const).map((sign) => (
        <li key={sign}>
          <Sign sign={sign}>{number(2)}</Sign>
          {say[sign]}
        </li>
      ))}
      {(["pencil", "coach"] as const).map((by) => (
        <li key={by}>
          <Sign sign="holds" by={by} />
          {say[by]}
        </li>
      ))}
    </ul>
  );
}

export function Rules() {
  const say = words().rules;
  return (
    <>
      <div aria-hidden="true">
        <Reveal cards={["peacock", "pistol", "library"]} turning={false} captioned />
      </div>
      <p>{say.aim}</p>
      <Section {...say.deal} />
      <Section {...say.asking} />
      <Section {...say.accusing} />
      <Section {...say.notebook} />
      <Legend />
      <Section {...say.advice} />
      <Section {...say.characters} />
      <Cast />
      <Section {...say.grand} />
      <div class="clue-cards clue-added" aria-hidden="true">
        {ADDED.map((card) => (
          <Evidence key={card} card={card} size="normal" />
        ))}
      </div>
      <Section {...say.ours} />
    </>
  );
}
