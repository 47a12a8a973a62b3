import type { LifeView } from "../../generated/life";
import { Picture } from "../../pieces/picture";
import { list, number } from "../../words/grammar";
import { STORY_KINDS, Swatch } from "./cards";
import { pictureOf } from "./deck";
import { Piece } from "./piece";
import type { Lifestyle } from "./types";
import { words } from "./words";

const PICTURES: Record<Lifestyle, string> = {
  family_first: "growing-heart",
  career_minded: "briefcase",
  luxury_lover: "gem-stone",
  thrill_seeker: "rocket",
};

export function LifestylePicture({ of }: { of: Lifestyle }) {
  return <Picture of={pictureOf({ picture: PICTURES[of] })} />;
}

export function LifestyleTag({ view: { lifestyle, score } }: { view: LifeView }) {
  return (
    lifestyle && (
      <span class="life-tag">
        <LifestylePicture of={lifestyle} />
        <span>
          <b>{words().lifestyles[lifestyle]}</b>
          <span key={score} class="life-score" data-testid="score">
            {words().points(score ?? 0)}
          </span>
        </span>
      </span>
    )
  );
}

/** The player's secret card: what each type scores, and the score so far. */
export function LifestyleCard({ view }: { view: LifeView }) {
  const { lifestyle, rates } = view;
  const say = words();
  if (!lifestyle || !rates) return null;
  const title = say.lifestyles[lifestyle];
  const text = say.about.lifestyle(list(STORY_KINDS.map((kind) => `${say.kinds[kind]} ${number(rates[kind])}`)));
  return (
    <Piece
      class="life-lifestyle"
      anchor="lifestyle"
      testId="lifestyle"
      label={[title, say.points(view.score ?? 0)].join(say.comma)}
      explanation={() => ({ title, text })}
    >
      <LifestyleTag view={view} />
      <span class="life-rates">
        {STORY_KINDS.map((kind) => (
          <span key={kind}>
            <Swatch kind={kind} figure={rates[kind]} />
            <small>{say.kinds[kind]}</small>
          </span>
        ))}
      </span>
    </Piece>
  );
}
