"""A finished game, laid open for stepping through: the body of `GET /api/games/ID`."""

from typing import Any

from msgspec import Struct

from dorehami.games.history import Expired, Played
from dorehami.protocol.messages import Player, Update


class Frame(Struct, omit_defaults=True):
    """The deal, or one move or timer."""

    step: Played | Expired | None
    events: list[Any]
    """Secret ones too."""
    views: list[Update]
    """How each seat's view changed, and last the spectator's."""
    stood_in: bool = False
    """A bot made this move for the person whose seat it was."""


class Review(Struct):
    game: str
    players: tuple[Player, ...]
    frames: list[Frame]
    coach: Any
    serial: int = 0
