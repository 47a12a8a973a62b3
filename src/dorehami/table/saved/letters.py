"""What a table keeps of its family, and the letters that it writes to it. All are stored as JSON."""

from msgspec import Struct

from dorehami.protocol.messages import Player

LETTERS = "letter/"
"""The key of a letter begins so. Letters are read in the order of their keys."""


class Tie(Struct, frozen=True):
    """What makes a table a family's."""

    family: str
    """The family's id."""
    key: str
    """With this the family signs its vouchers for this table."""


class Guessed(Struct, frozen=True):
    relative: str
    points: int


class GameEnded(Struct, frozen=True, tag="game_ended"):
    id: str
    """Of the finished game, which has the record, the players and the stand-ins' moves."""
    date: float
    relatives: tuple[str | None, ...]
    """By seat, as it was dealt. None is a bot, or a guest who is not of the family."""
    guesses: tuple[Guessed, ...] = ()


class GameGivenUp(Struct, frozen=True, tag="game_given_up"):
    id: str
    """Random. There is no finished game under it."""
    date: float
    game: str
    players: tuple[Player, ...]
    relatives: tuple[str | None, ...]
    quitters: tuple[int, ...]
    """The seats for which it counts as a loss."""
