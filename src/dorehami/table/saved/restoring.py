"""Reading a table back from what a store holds."""

from random import Random

import msgspec

from dorehami.games.errors import BadOptions, BadRecord
from dorehami.games.records import replay
from dorehami.games.registry import game_class
from dorehami.protocol.refusals import Refusal
from dorehami.table.saved.changes import Saved
from dorehami.table.saved.game_log import GameLog
from dorehami.table.saved.state import TableState, read_pages, read_state


def read_table(saved: Saved, entropy: Random) -> tuple[TableState, GameLog | None]:
    """The state, and the game if there is one, replayed with a new seed for the shuffles to come; or `Refusal`."""
    try:
        state = read_state(saved.state)
        game_class(state.game)
        if state.match is None:
            return state, None
        record, pages = read_pages(saved.log)
        game = replay(record, entropy.getrandbits(128))
        if game.players != len(state.match.players) or game.is_over == state.playing:
            raise BadRecord("The game does not agree with its table.")
    except (msgspec.MsgspecError, UnicodeError, BadRecord, BadOptions):
        raise Refusal("damaged_table") from None
    return state, GameLog(game, pages)
