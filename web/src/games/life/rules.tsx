import type { Rates } from "../../generated/life";
import { CardFace } from "../../pieces/card";
import { Section } from "../../pieces/section";
import { number } from "../../words/grammar";
import { plainFace, STORY_KINDS, Swatch } from "./cards";
import { LifestylePicture } from "./lifestyle";
import { SIGNS, Signs } from "./signs";
import type { Kind, Lifestyle } from "./types";
import { words } from "./words";
import "./rules.css";

const PICTURES: Record<Kind, string> = {
  family: "cat",
  career: "stethoscope",
  house: "house-with-garden",
  adventure: "camel",
  event: "nazar-amulet",
};

/** Only to be read: in play, the rates come with the view. */
const RATES: Record<Lifestyle, Rates> = {
  family_first: { family: 30, career: 20, house: 20, adventure: 10 },
  career_minded: { family: 10, career: 30, house: 20, adventure: 20 },
  luxury_lover: { family: 20, career: 10, house: 30, adventure: 20 },
  thrill_seeker: { family: 20, career: 20, house: 10, adventure: 30 },
};

function Kinds() {
  const say = words();
  return (
    <section>
      <h2>{say.rules.cards}</h2>
      {(Object.keys(PICTURES) as Kind[]).map((kind) => (
        <div key={kind} class="life-kind">
          <CardFace {...plainFace(kind, say.kinds[kind], PICTURES[kind])} />
          <p>{say.rules.kinds[kind]}</p>
        </div>
      ))}
      <p>{say.rules.signs}</p>
      <ul class="bare-list life-legend">
        {SIGNS.map((sign) => (
          <li key={sign}>
            <Signs of={[sign]} />
            {say.signs[sign]}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Lifestyles() {
  const say = words();
  return (
    <table class="life-lifestyles">
      <thead>
        <tr>
          <th scope="col">{say.rules.lifestyle}</th>
          {STORY_KINDS.map((kind) => (
            <th key={kind} scope="col">
              <Swatch kind={kind} />
              {say.kinds[kind]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(Object.keys(RATES) as Lifestyle[]).map((lifestyle) => (
          <tr key={lifestyle}>
            <th scope="row">
              <LifestylePicture of={lifestyle} /> {say.lifestyles[lifestyle]}
            </th>
            {STORY_KINDS.map((kind) => (
              <td key={kind}>{number(RATES[lifestyle][kind])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Rules() {
  const say = words().rules;
  return (
    <>
      <p>{say.aim}</p>
      <Section {...say.deal} />
      <Section {...say.turn} />
      <Kinds />
      <Section {...say.insurance} />
      <Section {...say.end} />
      <Lifestyles />
      <Section {...say.screen} />
      <Section {...say.ours} />
    </>
  );
}
