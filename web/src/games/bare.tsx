/** Any game as a list of its legal moves: where a new game's index.tsx starts from. */
import { MoveButton } from "../pieces/control";
import { Seat } from "../pieces/seat";
import { Tabletop } from "../pieces/tabletop";
import type { Game } from "./contract";

const bare: Game = {
  Board: ({ table }) => (
    <Tabletop
      table={table}
      seat={(player) => <Seat player={player} active={player.seat === table.view.turn} />}
      actions={table.legal.slice(0, 4).map((move) => (
        <MoveButton key={JSON.stringify(move)} use={() => table.move(move)}>
          {move.type}
        </MoveButton>
      ))}
    />
  ),
  status: (table) => ({ text: table.name(table.view.turn), mine: table.legal.length > 0 }),
  tell: (event) => event.type,
  log: () => [],
  refusals: () => ({}),
  Scores: () => null,
  Options: () => null,
  Rules: () => null,
  guide: () => null,
  Review: () => null,
};

export default bare;
