/** A story or the discards, laid out at full size to be read, or to have an event aimed at them. */
import { Part } from "../../pieces/backstage";
import { Card } from "../../pieces/card";
import { Sheet } from "../../pieces/sheet";
import { list, number } from "../../words/grammar";
import { aboutOf, byKind, effectOf, face, labelOf } from "./cards";
import { cardOf, named } from "./deck";
import { newsOf } from "./news";
import { aimAt, picksOf, wantOf } from "./picks";
import { countOf, SIGNS, Signs } from "./signs";
import type { Props } from "./types";
import { words } from "./words";
import "./spread.css";

export function LaidCard({ table, id, anchor }: Props & { id: string; anchor?: string }) {
  const card = cardOf(table.view, id);
  const aim = aimAt(table, id);
  const spared = wantOf(table) === "aim" && !aim;
  return (
    <Card
      {...face(card)}
      {...aim}
      label={labelOf(card)}
      about={aboutOf(card)}
      why={spared ? words().refusals.wrong_target : undefined}
      dimmed={spared}
      anchor={anchor}
      testId={`laid-${id}`}
    />
  );
}

function Cards({ table, cards }: Props & { cards: readonly string[] }) {
  const { card: lifted } = picksOf(table);
  return (
    <>
      {lifted && wantOf(table) === "aim" && <p>{effectOf(cardOf(table.view, lifted))}</p>}
      {cards.length === 0 && <p class="faint">{words().table.noCards}</p>}
      <div class="life-spread">
        {cards.map((id) => (
          <Part key={id}>
            <LaidCard table={table} id={id} />
          </Part>
        ))}
      </div>
    </>
  );
}

export function StorySpread({ table, seat, close }: Props & { seat: number; close(): void }) {
  const { view } = table;
  const say = words();
  const story = byKind(view, view.stories[seat] ?? []);
  const news = newsOf(table, seat);
  const held = story.flatMap((id) => cardOf(view, id).icons);
  const known = (view.known[seat] ?? []).map((id) => named(cardOf(view, id)));
  return (
    <Sheet title={say.table.storyOf(table.name(seat), "")} onClose={close} wide>
      <div class="stack">
        {news && wantOf(table) === null && <p>{news.text}</p>}
        <Cards table={table} cards={story} />
        <ul class="bare-list life-legend">
          {SIGNS.map((sign) => (
            <li key={sign}>
              <Signs of={[sign]} hollow={!held.includes(sign)} />
              {say.signs[sign]} <b>{number(countOf(held, sign))}</b>
            </li>
          ))}
        </ul>
        <p class="faint">
          {say.table.means(view.salaries[seat] ?? 0, view.hand_sizes[seat] ?? 0)}{" "}
          {known.length > 0 && say.table.known(list(known))}
        </p>
      </div>
    </Sheet>
  );
}

export function DiscardsSpread({ table, close }: Props & { close(): void }) {
  const newestFirst = [...table.view.discards].reverse();
  const targets = newestFirst.filter((id) => aimAt(table, id));
  return (
    <Sheet title={words().table.allDiscards} onClose={close} wide>
      <div class="stack">
        <Cards table={table} cards={targets.length > 0 ? targets : newestFirst} />
      </div>
    </Sheet>
  );
}
