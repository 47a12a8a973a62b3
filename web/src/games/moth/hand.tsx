/** The player's cards, in order of number, with like cards in one stack. */

import { useRef } from "preact/hooks";
import { Part } from "../../pieces/backstage";
import { Card } from "../../pieces/card";
import { classes } from "../../pieces/classes";
import { obstacle, type Use } from "../../pieces/control";
import { fly, rememberAnchors } from "../../pieces/flights";
import { toast } from "../../pieces/notices";
import { words as shell } from "../../words";
import { cardName, face, Shown } from "./cards";
import { fan } from "./fan";
import { useFlick } from "./flick";
import type { PartProps } from "./intent";
import { useRoom } from "./room";
import { type CardId, find, kindOf, type MothTable, numberOf } from "./types";
import { whyNot, whyNotUse } from "./why-not";
import { words } from "./words";
import "./hand.css";

const NARROW_PX = 56;

/** The card under the table, from the moment that it is sent there. */
export const slipped = ({ view, sending }: MothTable) => view.slipping ?? find(sending, "slip")?.card ?? null;

export const inOrder = (cards: readonly CardId[]) => [...cards].sort((one, other) => numberOf(one) - numberOf(other));

const refuse = (why: string) => toast(obstacle.peek() ?? why);

function slip(table: MothTable, card: CardId): void {
  const move = find(table.legal, "slip", { card });
  if (move) {
    rememberAnchors();
    fly({ from: `card-${card}`, to: "lap", card: <Shown card={card} /> });
    table.move(move);
  } else refuse(whyNot(table.view, "slip"));
}

/** What a tap on a card does. */
function tapOn({ table, intent }: PartProps, card: CardId): Use & { race?: () => () => void } {
  const { view, legal, hint } = table;
  if (intent.hiding) {
    const use = find(legal, "slip", { card }) && (() => slip(table, card));
    return { use, why: whyNot(view, "slip"), confirm: "never", hinted: Boolean(find([hint], "slip", { card })) };
  }
  const hinted = hint !== null && hint.type !== "slip" && "card" in hint && hint.card === card;
  const entry = find(legal, "throw", { card });
  const move = find(legal, "give", { card }) ?? find(legal, "play", { card });
  if (entry && view.asked !== "catch") {
    const timed = (ms: number) => () => table.move({ ...entry, ms });
    const race = () => timed(intent.reaction());
    return { use: () => race()(), race, confirm: "never", hinted };
  }
  if (move && view.asked === "spider") {
    if (intent.gift === card) return { otherwise: () => intent.setGift(null), selected: true };
    return { use: () => intent.setGift(card), confirm: "never", hinted };
  }
  return { use: move && (() => table.move(move)), why: whyNotUse(view, card), hinted };
}

function Stack(props: PartProps & { card: CardId; copies: number }) {
  const { table, intent, card, copies } = props;
  const { view, sending } = table;
  const say = words();
  const tap = tapOn(props, card);
  const flick = useFlick({
    race: tap.race,
    onto: tap.use || tap.otherwise || (() => refuse(tap.why ?? "")),
    off: () => slip(table, card),
  });
  const sent = sending.some((move) => move.type !== "slip" && "card" in move && move.card === card);
  const leaving = sent || view.pledged === card;
  const asked = table.mode === "play" && view.asked !== null && view.asked !== "slap";
  const choosing = asked || intent.hiding || Boolean(find(table.legal, "throw"));
  return (
    <div class={classes("moth-stack", copies > 1 && "several")} data-urgent={tap.race && ""} {...flick}>
      <Card
        {...face(card)}
        {...tap}
        selected={tap.selected || leaving || undefined}
        sent={sent}
        dimmed={choosing && !tap.use && !tap.selected && !leaving}
        label={copies > 1 ? say.copies(cardName(card), copies) : cardName(card)}
        about={say.about[kindOf(card)]}
        anchor={`card-${card}`}
      >
        {copies > 1 && <span class="moth-copies">{say.times(copies)}</span>}
      </Card>
    </div>
  );
}

/** While `hurried`, a card that leaves keeps its place, so that no other slides under a thumb that is on its way. */
function usePlaces(stacks: readonly CardId[], hurried: boolean): readonly CardId[] {
  const places = useRef(stacks);
  if (!hurried || stacks.some((card) => !places.current.includes(card))) places.current = stacks;
  return places.current;
}

export function Hand({ table, intent }: PartProps) {
  const { view } = table;
  const [box, room] = useRoom<HTMLFieldSetElement>();
  const under = slipped(table);
  const places = usePlaces(inOrder([...new Set(view.hand)]), view.race_open || view.asked !== null);
  const layout = fan(places.length, room);
  return (
    <fieldset
      ref={box}
      class={classes("moth-hand", layout.shape, layout.width < NARROW_PX && "narrow", intent.hiding && "hiding")}
      aria-label={shell().pieces.myHand}
      data-anchor="hand"
      style={{ "--card": `${layout.width}px`, "--tall": `${layout.height}px` }}
    >
      {room.width > 0 &&
        layout.places.map(({ x, y, turn }, index) => {
          const card = places[index] as CardId;
          const copies = view.hand.filter((held) => held === card).length - Number(card === under);
          const style = { "--x": `${x}px`, "--y": `${y}px`, "--turn": `${turn}deg` };
          return (
            copies > 0 && (
              <div key={card} class="moth-place" style={style}>
                <Part>
                  <Stack table={table} intent={intent} card={card} copies={copies} />
                </Part>
              </div>
            )
          );
        })}
    </fieldset>
  );
}
