"""The part of a family's memory that is in its head."""

from msgspec import Struct


class Summary(Struct):
    games: int = 0
    newest: str = ""
    """The `order` of the latest result."""
    needs_recount: bool = False
    """The ledger is behind the results or the members. The next to read it brings it up to date."""
