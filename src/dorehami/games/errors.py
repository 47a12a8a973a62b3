"""One error for each way to be wrong."""

from collections.abc import Sequence

from msgspec import Struct


class IllegalMove(ValueError):
    """The rules refuse a move. `reason` is a short code that a client can translate."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(reason, message)
        self.reason = reason
        self.message = message

    def __str__(self) -> str:
        return self.message


class BadOptions(ValueError):
    """There is no such game or bot, or it cannot be set up that way."""


class BadRecord(ValueError):
    """A record is damaged, or comes from a newer release."""


class DeckProblem(Struct, frozen=True):
    """One fault in a deck file, with where it is: rows count from 1, as in a spreadsheet."""

    message: str
    message_fa: str
    row: int | None = None
    column: str | None = None

    def __str__(self) -> str:
        place = [f"{name} {value}" for name, value in (("row", self.row), ("column", self.column)) if value]
        return f"{', '.join(place)}: {self.message}" if place else self.message


class BadDeck(ValueError):
    """A deck file cannot be used."""

    def __init__(self, problems: Sequence[DeckProblem]) -> None:
        super().__init__(problems)
        self.problems = tuple(problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))
