import down from "icon:caret-double-down-bold";
import gift from "icon:gift-fill";
import beetle from "picture:beetle";
import hand from "picture:raised-back-of-hand-medium-light";
import hush from "picture:shushing-face";
import type { MothView } from "../../generated/moth";
import { CardBack } from "../../pieces/card";
import { classes } from "../../pieces/classes";
import { MoveButton, type Use } from "../../pieces/control";
import { Icon, Picture } from "../../pieces/picture";
import { Seat } from "../../pieces/seat";
import { words as shell } from "../../words";
import { number } from "../../words/grammar";
import type { Player } from "../contract";
import { Shown } from "./cards";
import { inOrder } from "./hand";
import type { PartProps } from "./intent";
import { Spread } from "./spread";
import { find, type MothTable } from "./types";
import { whyNot } from "./why-not";
import { words } from "./words";
import "./seats.css";

const MOST_BACKS = 12;

/** Where the magnifier is, as far as this screen may know. The guard's own follows the tap at once. */
export function watched({ view, open, sending }: MothTable): number | null {
  if (open) return open[view.guard]?.watching ?? null;
  if (view.seat !== view.guard) return view.magnifier;
  return find([...sending].reverse(), "watch")?.seat ?? view.watching;
}

function Backs({ count }: { count: number }) {
  const shown = Math.min(count, MOST_BACKS);
  return (
    <span class="moth-backs" role="img" aria-label={shell().pieces.cards(count)}>
      {Array.from({ length: shown }, (_, index) => (
        <span key={index} style={{ transform: `rotate(${(index - (shown - 1) / 2) * Math.min(11, 64 / shown)}deg)` }}>
          <CardBack />
        </span>
      ))}
      <b>{number(count)}</b>
    </span>
  );
}

/** In a review: the hand, and under it what has gone or is going under the table. */
function OpenHand({ view }: { view: MothView }) {
  const hidden = [...view.vanished, ...(view.slipping ? [view.slipping] : [])];
  const held = view.hand.filter((_, index) => !view.slipping || index !== view.hand.indexOf(view.slipping));
  return (
    <div class="moth-open">
      <Spread cards={inOrder(held)} />
      {hidden.length > 0 && (
        <div class="moth-open-lap">
          {words().lap.title}
          <Spread cards={hidden} />
        </div>
      )}
    </div>
  );
}

function CallButton({ table, seat }: { table: MothTable; seat: number }) {
  const call = find(table.legal, "call", { seat });
  return (
    <MoveButton
      tone="danger"
      class="moth-call"
      use={call && (() => table.move(call))}
      sent={Boolean(find(table.sending, "call", { seat }))}
      why={whyNot(table.view, "call")}
      label={words().callOn(table.name(seat))}
      confirm="never"
      hinted={Boolean(find([table.hint], "call", { seat }))}
      anchor={`call-${seat}`}
    >
      {words().call}
    </MoveButton>
  );
}

/** What a tap on another player does: hands them the spider's gift, or turns the magnifier on them. */
function tapOn({ table, intent }: PartProps, seat: number): (Use & { does: string }) | undefined {
  const { view, legal, hint } = table;
  const say = words();
  if (table.mode !== "play" || seat === view.seat) return undefined;
  const give = intent.gift && find(legal, "give", { card: intent.gift, to: seat });
  if (give) {
    const hinted = Boolean(find([hint], "give", { to: seat }));
    return { use: () => table.move(give), does: say.giveTo, confirm: "never", hinted };
  }
  if (view.guard !== view.seat) {
    return view.asked === "spider" ? { why: say.status.spider, does: say.giveTo } : undefined;
  }
  // A second look may be sent before the first is answered, so the legal moves can be a look behind.
  const canLook = find(legal, "watch") && seat !== watched(table);
  return {
    use: canLook && (() => table.move({ type: "watch", seat })),
    why: whyNot(view, "watch"),
    does: say.watch,
    confirm: "never",
    hinted: Boolean(find([hint], "watch", { seat })),
  };
}

function speech(view: MothView, seat: number) {
  const say = words();
  const call = view.reaches_paused ? find([...view.log].reverse(), "called") : undefined;
  if (seat === call?.guard) return <span class="moth-shout">{say.call}</span>;
  return seat === call?.seat && (call.card ? say.oops : say.innocent);
}

/** The turn that has just ended was this seat's, and showed its hand to be smaller than it should be. */
function looksShort({ log }: MothView, seat: number): boolean {
  const ended = find([...log].reverse(), "turn_ended");
  return ended?.seat === seat && ended.missing > 0;
}

export function Place({ table, intent, player }: PartProps & { player: Player }) {
  const { view, open } = table;
  const { seat } = player;
  const say = words();
  const isMine = seat === view.seat;
  const onGuard = table.mode === "play" && view.guard === view.seat;
  const dips = open ? open[seat]?.reaching : view.dipping.includes(seat) && !table.paused;
  const [cards, score] = [view.hand_sizes[seat] ?? 0, view.scores[seat] ?? 0];
  const active = seat === view.turn && view.phase !== "reveal";
  const tap = tapOn({ table, intent }, seat);
  const badge = (
    <>
      {tap && <span class="unseen">{tap.does}</span>}
      {seat === view.guard && <Picture class="moth-guard" of={beetle} label={say.guard.title} />}
      {(score > 0 || view.round > 1) && (
        <span class="moth-score" role="img" aria-label={say.points(score)} title={say.points(score)}>
          {score > 0 && "−"}
          {number(score)}
        </span>
      )}
      {(view.promised.includes(seat) || find(table.sending, "give", { to: seat })) && (
        <Icon of={gift} class="moth-promise" />
      )}
      {!isMine && looksShort(view, seat) && <Picture of={hush} class="moth-hush" />}
      {dips && (
        <span class="moth-dip" role="img" aria-label={say.dipping} data-testid={`dip-${seat}`}>
          <span>
            <Picture of={hand} />
            <Icon of={down} />
          </span>
        </span>
      )}
      {intent.gift && !isMine && (
        <span class="moth-offer moth-small">
          <Shown card={intent.gift} />
        </span>
      )}
    </>
  );
  return (
    <div
      class={classes("moth-seat", watched(table) === seat && "watched", dips && "dips", intent.gift && "offered")}
      data-urgent={isMine ? undefined : ""}
    >
      <Seat
        player={player}
        active={active}
        cards={onGuard && !isMine ? cards : undefined}
        badge={badge}
        says={!open && speech(view, seat)}
        control={tap}
      >
        {!isMine && open?.[seat] && <OpenHand view={open[seat]} />}
        {!isMine && !open && (
          <div class="moth-before">{onGuard ? <CallButton table={table} seat={seat} /> : <Backs count={cards} />}</div>
        )}
      </Seat>
    </div>
  );
}
