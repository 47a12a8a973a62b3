"""What a game may offer beside its rules. It needs none of them, and loads each only when it is asked for."""

from collections.abc import Sequence
from typing import Any, Literal, Protocol

from msgspec import Struct

from dorehami.games.contract import Event, Move

FileFormat = Literal["csv", "xlsx"]
"""How a deck is written: as CSV, or as an Excel workbook."""


class Encoding(Protocol):
    """Moves and views as numbers, for learning agents.

    It may also have `highest`, bytes that bound each number of an observation (otherwise 255), and a `version`
    (otherwise 0), which goes up whenever an action or a number comes to mean something else.
    """

    action_count: int
    observation_size: int
    longest_game: int | None
    """The most moves that a game can have, where the rules bound it."""

    def actions(self, view: Any, legal_moves: Sequence[Move]) -> dict[int, Move]:
        """The legal moves by action number. A number means the same thing whenever the view is the same."""

    def observe(self, view: Any) -> bytes | bytearray:
        """The view as `observation_size` numbers from 0 to 255."""


class Narrator(Protocol):
    """The game in English, for a terminal. `names` are the players', by seat."""

    def view(self, view: Any, names: Sequence[str]) -> str:
        """A few lines that show the table."""

    def move(self, view: Any, move: Move, names: Sequence[str]) -> str:
        """A move as a choice to offer."""

    def event(self, view: Any, event: Event, names: Sequence[str]) -> str:
        """A sentence, or "" for an event that needs none. The view is from after it."""


class DeckFormat(Protocol):
    """A deck as a file that people edit."""

    size_limit: int
    """The largest file that is read, in bytes."""

    def default(self) -> Any: ...

    def read(self, content: bytes) -> Any:
        """The deck in a file of either format, or `BadDeck` with every problem found."""

    def write(self, deck: Any, format: FileFormat = "csv") -> bytes: ...


class Orders(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One player's standing orders. Every field has a sound default, so that nobody has to set them."""


class OrderBook(Protocol):
    """How standing orders answer for an absent player, in a game that is played over days."""

    orders_type: type[Orders]

    def is_routine(self, public_view: Any, seat: int) -> bool:
        """Whether orders answer what this seat is being asked. Otherwise it is a decision, and the table waits.

        Everyone sees the table wait, so this is given no secret: neither the seat's own view nor its orders.
        """

    def answer(self, orders: Any, view: Any, legal_moves: Sequence[Move]) -> Move:
        """One of the legal moves, for a routine question."""
