/** What is seen and heard as things happen. */
import { useEffect, useRef } from "preact/hooks";
import { reducedMotion } from "../../browser/preferences";
import { useArrival } from "../../pieces/backstage";
import { CardBack } from "../../pieces/card";
import { fly } from "../../pieces/flights";
import { useEvents } from "../../pieces/hooks";
import { sound } from "../../pieces/sounds";
import { Evidence, KINDS } from "./cards";
import { finishRevealing, REVEAL_MS, turnsAt } from "./reveal";
import type { ClueTable } from "./types";

const APART_MS = 70;
const AFTER_FLIGHT_MS = 430;

function deal({ view }: ClueTable): void {
  const back = <CardBack size="small" />;
  for (const [seat, size] of view.hand_sizes.entries()) {
    for (let index = 0; index < size; index++) {
      const to = seat === view.seat ? `hand-${view.hand[index]}` : `seat-${seat}`;
      fly({ from: "middle", to, card: back, delay: (index * view.players + seat) * APART_MS });
    }
  }
  sound("deal");
}

export function useMovement(table: ClueTable): void {
  const { view } = table;
  const timers = useRef<number[]>([]).current;
  useArrival(() => {
    const isFresh = view.phase === "ask" && view.questions.length + view.verdicts.length === 0;
    if (isFresh && table.mode !== "review") deal(table);
  });
  useEffect(() => () => timers.forEach(clearTimeout), []);

  function tickAsTheyTurn() {
    if (!reducedMotion.peek()) timers.push(...KINDS.map((_, index) => setTimeout(() => sound("tick"), turnsAt(index))));
  }

  useEvents(table, (event) => {
    switch (event.type) {
      case "asked":
        if (event.seat === view.seat) return sound("card");
        for (const [index, card] of event.cards.entries()) {
          const copy = <Evidence card={card} size="small" />;
          fly({ from: `seat-${event.seat}`, to: `slot-${index}`, card: copy, delay: index * APART_MS, becomes: true });
        }
        return sound("card");
      case "showed":
        // Those two see its face, with the event that follows.
        if (event.seat !== view.seat && event.to !== view.seat) {
          fly({ from: `seat-${event.seat}`, to: `seat-${event.to}` });
          fly({ from: `seat-${event.to}`, to: `seat-${event.seat}`, delay: AFTER_FLIGHT_MS });
        }
        return sound("card");
      case "saw": {
        const card = <Evidence card={event.card} size="normal" />;
        if (event.seat === view.seat) fly({ from: `hand-${event.card}`, to: `seat-${event.to}`, card });
        if (event.to === view.seat) fly({ from: `seat-${event.seat}`, to: `file-${event.card}`, card });
        return;
      }
      case "unanswered":
      case "decided":
        return sound("tick");
      case "announced":
        return sound("alarm");
      case "named":
        for (const index of KINDS.keys()) fly({ from: `seat-${event.seat}`, to: "middle", delay: index * APART_MS });
        return sound("deal");
      case "went_out":
        return sound("bad");
      case "peeked":
        return tickAsTheyTurn();
      case "revealed":
        timers.push(setTimeout(() => finishRevealing(table), REVEAL_MS));
        return tickAsTheyTurn();
    }
  });
}
