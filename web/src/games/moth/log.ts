/** Events as sentences, for the log and for screen readers. */
import type { Event, MothView, RoundEnded } from "../../generated/moth";
import { list } from "../../words/grammar";
import { cardName } from "./cards";
import { isDrawn, isUntimed, type Race } from "./races";
import { type MothTable, numberOf, who } from "./types";
import { words } from "./words";

/** Where races are settled by lot, nobody is told to be first. */
export const raceWords = ({ settings, lesson }: MothTable) =>
  words().status[!lesson && (settings.calm || settings.races_by_lot) ? "byLot" : "timed"];

export const staredAt = (view: MothView) => words().status[view.options.counting ? "counted" : "staredAt"];

export function endingOf({ ending, round, scores }: RoundEnded, table: MothTable): string {
  const say = words().log;
  if (ending !== "empty_hand") return say[ending](round);
  const emptied = scores.flatMap(({ hand }, seat) => (hand.length ? [] : [who(table, seat)]));
  return say.emptied(round, emptied);
}

function roundLines(ended: RoundEnded, table: MothTable): string[] {
  const hauls = ended.scores.map(({ got_away_with, points }, seat) =>
    words().log.haul(who(table, seat), list(got_away_with.map(cardName)), points),
  );
  // The big screen's captions would give the replay away.
  return [endingOf(ended, table), ...(table.mode === "screen" ? [] : hauls)];
}

function raceSentence(race: Race, table: MothTable): string {
  const say = words().log;
  if (race.seat === null) return say.nobodyThrew;
  const seat = who(table, race.seat);
  if (isDrawn(race)) return race.card ? say.wonLot(seat, cardName(race.card)) : say.lostLot(seat);
  if (isUntimed(race)) return race.card ? say.threw(seat, cardName(race.card)) : say.didNotSlap(seat);
  const times = race.times.map(({ seat, ms }) => say.time(who(table, seat), ms));
  const outcome = race.card ? say.threwFirst(seat, cardName(race.card)) : say.slowest(seat);
  return [outcome, race.by_lot && say.byLot, table.mode !== "screen" && say.times(list(times))]
    .filter(Boolean)
    .join(" ");
}

/** What is worth keeping in the log. */
export function sentence(event: Event, table: MothTable): string | null {
  const say = words().log;
  const of = (seat: number) => who(table, seat);
  switch (event.type) {
    case "dealt":
      return say.dealt(event.round, of(event.guard), cardName(event.top));
    case "played":
      return say.played(of(event.seat), cardName(event.card));
    case "drew":
      return say.drew[event.cause](of(event.seat));
    case "nothing_to_draw":
      return (event.cause === "wrong_call" ? say.fined : say.nothingToDraw)(of(event.seat));
    case "refilled":
      return say.refilled;
    case "gave":
      return say.gave(of(event.seat), of(event.to));
    case "received":
      return say.itWas(cardName(event.card));
    case "kept":
      return say.kept(of(event.seat));
    case "turn_ended":
      return event.missing && event.seat !== table.view.seat
        ? say.missing(table.name(event.seat), event.missing)
        : null;
    case "race_settled":
      return raceSentence(event, table);
    case "reached":
      return event.card ? say.slipped(of(event.seat), cardName(event.card)) : say.feinted(of(event.seat));
    case "reach_ended":
      return event.card && say.vanished(cardName(event.card));
    case "slip_returned":
      return say.returned(cardName(event.card));
    case "dipped":
      return say.dipped(table.name(event.seat));
    case "called":
      return event.card
        ? say.caught(of(event.guard), of(event.seat), cardName(event.card))
        : say.wrongCall(of(event.guard), of(event.seat));
    case "guard_changed":
      return say.newGuard(of(event.seat));
    case "round_ended":
      return roundLines(event, table).join(" ");
    default:
      return null;
  }
}

/** Also what matters only for a moment. */
export function tell(event: Event, table: MothTable): string | null {
  const { view } = table;
  const say = words();
  switch (event.type) {
    case "race_opened":
      return event.kind === "mosquito" ? raceWords(table).mosquito : raceWords(table).cockroach(numberOf(view.top));
    case "dipped":
      if (view.fan == null || view.watching !== event.seat) return sentence(event, table);
      // The fan for a screen reader: a word for each card, to be counted as it is spoken.
      return `${say.lens.due(view.hand_sizes[event.seat] ?? 0)}: ${say.lens.cards(view.fan)}`;
    case "threw":
      return say.log.threw(who(table, event.seat), cardName(event.card));
    case "slapped":
      return table.open && say.log.slapped(who(table, event.seat));
    case "watched":
      return say.magnifierOn(table.name(event.seat));
    case "magnifier_seen":
      if (view.seat === view.guard || table.open) return null;
      return event.seat === view.seat ? staredAt(view) : say.magnifierOn(table.name(event.seat));
    default:
      return sentence(event, table);
  }
}

/** An ant's draws and a mosquito's gifts come in a run, which is told as one thing. */
const isOfARun = (event: Event) =>
  (event.type === "drew" && event.cause === "ant") || (event.type === "gave" && event.cause === "mosquito");

/** The log in groups that are one line each: an event or a run, with the faces of the cards that moved. */
function grouped(events: readonly Event[]): Event[][] {
  const groups: Event[][] = [];
  for (const event of events) {
    const last = groups[groups.length - 1];
    const goesOn = isOfARun(event) && last?.[0] !== undefined && isOfARun(last[0]);
    if (last && (event.type === "received" || goesOn)) last.push(event);
    else groups.push([event]);
  }
  return groups;
}

function groupLines(group: readonly Event[], table: MothTable): string[] {
  const say = words().log;
  const [first] = group;
  if (first?.type === "round_ended") return roundLines(first, table);
  const movers = group.flatMap((event) =>
    event.type === "drew" || event.type === "gave" ? [who(table, event.seat)] : [],
  );
  if (movers.length < 2) return [group.map((event) => sentence(event, table)).join(" ")];
  const run = first?.type === "gave" ? say.tookGifts(who(table, first.to), movers) : say.allDrew(movers);
  const seen = group.flatMap((event) => (event.type === "received" ? [event] : []));
  if (seen.length === 0) return [run];
  const own = seen[0]?.seat === table.view.seat ? say.youGot : say.youGave;
  return [`${run} ${own(list(seen.map(({ card }) => cardName(card))))}`];
}

export function log(table: MothTable): string[] {
  const { past_rounds, round, log: events } = table.view;
  const earlier = past_rounds.filter((ended) => ended.round < round).flatMap((ended) => roundLines(ended, table));
  return [...earlier, ...grouped(events).flatMap((group) => groupLines(group, table))].filter(Boolean);
}
