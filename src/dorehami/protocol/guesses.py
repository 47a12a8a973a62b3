"""A watcher's guess at how a game will end."""

from msgspec import Struct


class Guess(Struct, frozen=True):
    member: int
    answer: str
    stake: int
    """The points that it earns if it is right. The earlier it was made, the more."""
    right: bool | None = None
    """Once the game is over."""
