/** How to fill in the deck's spreadsheet. It is fetched only when someone opens it. */
import { Section } from "../../../pieces/section";
import { catalogue } from "../../../words/language";
import { PICTURES } from "../deck";
import { SIGNS, Signs } from "../signs";
import { words } from "../words";
import "./deck-guide.css";

export type GuideWords = typeof import("./en").default;
const guideWords = catalogue<GuideWords>({ en: () => import("./en"), fa: () => import("./fa") });

/** A word to be typed as it is, which a browser must not translate. */
const Typed = ({ word }: { word: string }) => (
  <code dir="ltr" translate={false}>
    {word}
  </code>
);

function Terms({ title, meanings, id }: { title: string; meanings: Readonly<Record<string, string>>; id: string }) {
  return (
    <section>
      <h2>{title}</h2>
      <dl class="life-guide-terms" data-testid={id}>
        {Object.entries(meanings).map(([word, meaning]) => (
          <div key={word}>
            <dt>
              <Typed word={word} />
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export default function DeckGuide() {
  const say = guideWords();
  return (
    <>
      <Section {...say.steps} />
      <Terms id="guide-columns" {...say.columns} />
      <Terms id="guide-types" title={say.types} meanings={{ ...words().kinds, goal: say.goal }} />
      <section>
        <h2>{say.icons}</h2>
        <ul class="bare-list life-guide-gallery" data-testid="guide-icons">
          {SIGNS.map((sign) => (
            <li key={sign}>
              <Signs of={[sign]} />
              {words().signs[sign] !== sign && <span>{words().signs[sign]}</span>}
              <Typed word={sign} />
            </li>
          ))}
        </ul>
      </section>
      <Terms id="guide-effects" {...say.effects} />
      <section>
        <h2>{say.pictures}</h2>
        <ul class="bare-list life-guide-gallery" data-testid="guide-pictures">
          {[...PICTURES].map(([name, address]) => (
            <li key={name}>
              <img loading="lazy" src={address} alt="" width={40} height={40} />
              <Typed word={name} />
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
