import broom from "picture:broom";
import folded from "picture:closed-umbrella";
import coin from "picture:coin";
import bolt from "picture:high-voltage";
import book from "picture:open-book";
import umbrella from "picture:umbrella";
import type { LifeOrders } from "../../../generated/life";
import { list } from "../../../words/grammar";
import type { OrderBook, Questions } from "../../orders";
import { cardOf, goalOf, named } from "../deck";
import type { Life } from "../types";
import { words } from "./words";

function questions(): Questions<LifeOrders> {
  const { insure, discard } = words();
  return {
    insure: {
      title: insure.title,
      answers: {
        for_my_story: { text: insure.forMyStory, picture: book },
        always: { text: insure.always, picture: umbrella },
        never: { text: insure.never, picture: folded },
      },
    },
    discard: {
      title: discard.title,
      note: discard.note,
      answers: {
        least_useful: { text: discard.leastUseful, picture: broom },
        fewest_points: { text: discard.fewestPoints, picture: coin },
        events: { text: discard.events, picture: bolt },
      },
    },
  };
}

export default {
  questions,
  tell(move, { view }) {
    const say = words().did;
    if (move.type === "discard") return say.discarded(list(move.cards.map((card) => named(cardOf(view, card)))));
    if (move.type === "claim") return say.claimed(named(goalOf(view, move.goal)));
    return move.type === "insure" ? say.insured : null;
  },
} satisfies OrderBook<Life>;
