import bull from "picture:bullseye";
import eyes from "picture:eyes";
import hand from "picture:raised-hand";
import tea from "picture:teacup-without-handle";
import type { ClueOrders } from "../../../generated/clue";
import type { OrderBook, Questions } from "../../orders";
import { nameOf, pictureOf } from "../cards";
import type { Clue } from "../types";
import { words } from "./words";

function questions(): Questions<ClueOrders> {
  const { show, join } = words();
  return {
    show: {
      title: show.title,
      answers: {
        shown_before: { text: show.shownBefore, picture: eyes },
        suspect: { text: show.suspect, picture: pictureOf("plum") },
        weapon: { text: show.weapon, picture: pictureOf("candlestick") },
        room: { text: show.room, picture: pictureOf("library") },
      },
    },
    join: {
      title: join.title,
      note: join.note,
      answers: {
        when_sure: { text: join.whenSure, picture: bull },
        always: { text: join.always, picture: hand },
        never: { text: join.never, picture: tea },
      },
    },
  };
}

export default {
  questions,
  tell(move) {
    const say = words().did;
    if (move.type === "join") return move.joins ? say.joined : say.declined;
    return move.type === "show" ? say.showed(nameOf(move.card)) : null;
  },
} satisfies OrderBook<Clue>;
