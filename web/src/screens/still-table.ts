import type { AnyView, Player, Table } from "../games/contract";

const nothing = () => undefined;

/** A finished game as a board takes it: nobody can move. */
export function stillTable(view: AnyView, players: readonly Player[], serial: number): Table {
  return {
    mode: "review",
    view,
    open: null,
    players,
    name: (seat) => players[seat]?.name ?? "",
    legal: [],
    sending: [],
    move: nothing,
    falseStart: nothing,
    intermission: null,
    events: [],
    hint: null,
    advice: null,
    lesson: false,
    serial,
    paused: false,
    settings: {},
    key: "review",
  };
}
