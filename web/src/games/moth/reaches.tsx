/** Beside the player's own seat: the ways under the table, or the guard's card. */
import down from "icon:hand-arrow-down-fill";
import wink from "icon:smiley-wink-fill";
import cross from "icon:x-bold";
import beetle from "picture:beetle";
import { useLayoutEffect } from "preact/hooks";
import { CardFace } from "../../pieces/card";
import { classes } from "../../pieces/classes";
import { Control, MoveButton } from "../../pieces/control";
import { findAnchor } from "../../pieces/flights";
import { Icon, Picture } from "../../pieces/picture";
import { list, number } from "../../words/grammar";
import { cardName, Shown } from "./cards";
import { Fuse } from "./fuse";
import { slipped } from "./hand";
import type { PartProps } from "./intent";
import { Lens } from "./lens";
import { watched } from "./seats";
import { secondsOf } from "./timers";
import { find, type MothTable, settingsOf } from "./types";
import { whyNot } from "./why-not";
import { words } from "./words";
import "./reaches.css";

function Pips({ left, of }: { left: number; of: number }) {
  return (
    <span class="moth-pips">
      {Array.from({ length: of }, (_, index) => (
        <i key={index} class={classes(index < left && "left")} />
      ))}
    </span>
  );
}

/** Under the table: the hand that is there now, and the cards that have vanished. */
function Lap({ table }: { table: MothTable }) {
  const { view } = table;
  const say = words().lap;
  const card = slipped(table);
  const reaching = view.reaching || card !== null || Boolean(find(table.sending, "feint"));
  const shown = reaching ? card : view.vanished[view.vanished.length - 1];
  const text = view.vanished.length ? say.holds(list(view.vanished.map(cardName))) : say.empty;
  return (
    <Control
      class={classes("moth-lap moth-small", reaching && "reaching")}
      explanation={() => ({ title: say.title, text })}
      anchor="lap"
    >
      <span class="unseen">{`${say.title}. ${text}`}</span>
      {shown ? (
        <Shown card={shown} />
      ) : reaching ? (
        <Icon of={down} />
      ) : (
        <span class="moth-lap-name" aria-hidden="true">
          {say.title}
        </span>
      )}
      {view.reaching && <Fuse seconds={secondsOf(table, "reach")} />}
      {!reaching && view.vanished.length > 0 && <b aria-hidden="true">{number(view.vanished.length)}</b>}
    </Control>
  );
}

function GuardCard({ counting }: { counting?: boolean }) {
  const say = words().guard;
  const card = <CardFace title={say.short} colour="teal" picture={beetle} size="large" />;
  return (
    <Control class="moth-on-guard" explanation={() => ({ title: say.title, text: say.about, card })}>
      <Picture of={beetle} />
      <span>
        <b>{say.you}</b>
        {counting ? say.howToCount : say.how}
      </span>
    </Control>
  );
}

export function Reaches({ table, intent }: PartProps) {
  const { view, legal, hint } = table;
  const say = words();
  const feint = find(legal, "feint");
  const { reaches, slips } = settingsOf(view);
  const slip = intent.hiding ? say.whichCard : say.slip;
  const slipsLeft = Math.min(view.slips_left, view.reaches_left);

  // A keyboard's next step is a card.
  useLayoutEffect(() => {
    if (intent.hiding) findAnchor("hand")?.querySelector<HTMLElement>("[data-move]")?.focus({ preventScroll: true });
  }, [intent.hiding]);

  if (view.guard === view.seat) {
    const seat = view.options.counting ? watched(table) : null;
    return seat === null ? <GuardCard counting={view.options.counting} /> : <Lens table={table} seat={seat} />;
  }
  return (
    <div class="moth-reaches">
      <MoveButton
        icon={intent.hiding ? cross : down}
        class="moth-slip"
        use={!intent.hiding && find(legal, "slip") && (() => intent.setHiding(true))}
        otherwise={intent.hiding && (() => intent.setHiding(false))}
        why={whyNot(view, "slip")}
        label={say.left(slip, slipsLeft)}
        selected={intent.hiding}
        confirm="never"
        hinted={hint?.type === "slip" && !intent.hiding}
        anchor="slip"
      >
        {slip}
        <Pips left={slipsLeft} of={slips} />
      </MoveButton>
      <MoveButton
        icon={wink}
        class="moth-feint"
        use={feint && (() => table.move(feint))}
        why={whyNot(view, "feint")}
        label={say.left(say.feint, view.reaches_left)}
        confirm="never"
        hinted={hint?.type === "feint"}
        anchor="feint"
      >
        {say.feint}
        <Pips left={view.reaches_left} of={reaches} />
      </MoveButton>
      <Lap table={table} />
    </div>
  );
}
