import { Section } from "../../pieces/section";
import { Shown } from "./cards";
import { type CardId, kindOf } from "./types";
import { words } from "./words";
import "./pages.css";

const SAMPLES: readonly CardId[] = ["number-3", "spider-1", "mosquito-2", "cockroach-4", "ant-5", "moth-3"];

export function Rules() {
  const { rules, about } = words();
  return (
    <div class="prose">
      <p>{rules.aim}</p>
      <Section {...rules.turn} />
      <section>
        <h2>{rules.cards}</h2>
        {SAMPLES.map((card) => (
          <div key={card} class="moth-sample">
            <Shown card={card} />
            <p>{about[kindOf(card)]}</p>
          </div>
        ))}
      </section>
      {[rules.cheating, rules.guard, rules.counting, rules.races, rules.end, rules.ours].map((section) => (
        <Section key={section.title} {...section} />
      ))}
      <section>
        <h2>{rules.keyboard}</h2>
        <dl class="moth-keys">
          {Object.entries(rules.keys).map(([key, does]) => (
            <div key={key}>
              <dt dir="ltr">{key}</dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
      </section>
    </div>
  );
}
