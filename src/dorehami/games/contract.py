"""What every game promises.

A game does no I/O, reads no clock and draws no global randomness. Secrets leave it by one door: `view`,
`legal_moves`, `prompt` and the events that name a seat in their audience are all that a seat is ever told.
Everything else (`waiting_for`, `timers`, `history`, `record`) is for whoever runs the game.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Final, Generic, Self, SupportsIndex, TypeVar, overload

import msgspec

from dorehami.games.chance import Chance
from dorehami.games.compiling import mypyc_attr, shallow_copy
from dorehami.games.errors import BadOptions, IllegalMove
from dorehami.games.history import FORMAT_VERSION, Entry, Expired, Played, Record
from dorehami.games.move_reader import MoveReader
from dorehami.games.numbers import as_seat, builtin
from dorehami.games.plain_narrator import PlainNarrator
from dorehami.games.shapes import Event, Move, Options, RaceEntry, Result, Tempo, Timer, View

if TYPE_CHECKING:
    from dorehami.games.optional_parts import DeckFormat, Encoding, Narrator

__all__ = [
    "COMMON_REFUSALS",
    "AnyGame",
    "Event",
    "Game",
    "Move",
    "Options",
    "RaceEntry",
    "Result",
    "Tempo",
    "Timer",
    "View",
]

COMMON_REFUSALS: Mapping[str, str] = {
    "game_over": "The game is over.",
    "no_such_seat": "There is no such seat.",
    "no_such_timer": "That timer is not running.",
    "malformed_move": "That is not a move of this game.",
}

USUAL_PLAYERS: Final = 3

OptionsT = TypeVar("OptionsT", bound=Options)
ViewT = TypeVar("ViewT", bound=View)


@mypyc_attr(allow_interpreted_subclasses=True)
class Game(ABC, Generic[OptionsT, ViewT]):
    """One game in play. Seats count from 0, and the seat on the left is the next number.

    A caller's seat may be one of NumPy's integers, which `as_seat` makes an `int`.
    """

    name: ClassVar[str]
    player_counts: ClassVar[Sequence[int]]
    """From the fewest to the most, such as `range(2, 5)` or `(4, 8)`."""
    options_type: ClassVar[type[Options]]
    view_type: ClassVar[type[View]]
    move_type: ClassVar[Any]
    """The union of the game's moves, or its one class of move."""
    event_type: ClassVar[Any]
    """The union of the game's events, or its one class of event."""
    refusals: ClassVar[Mapping[str, str]]
    """Each reason for which the rules refuse a move, with its English sentence."""
    turn_seconds: ClassVar[int | None] = None
    """A table's turn clock, unless its host says otherwise."""
    table_options: ClassVar[Mapping[str, Any]] = {}
    """The options that a table starts with when it takes up this game, where they are not the library's defaults."""

    def __init__(
        self, players: SupportsIndex, options: OptionsT, seed: SupportsIndex | None = None, chance: Chance | None = None
    ) -> None:
        """Deal a game from options that `read_options` has passed."""
        self.players: int = builtin(players)
        self.options = options
        self.result: Result | None = None
        self._chance = chance or Chance(builtin(seed))
        self.history: list[Entry] = self._chance.history
        self._set_up()

    @property
    def is_over(self) -> bool:
        return self.result is not None

    @abstractmethod
    def waiting_for(self) -> list[int]:
        """The seats that owe a move. While the game runs, there is such a seat or a timer."""

    @abstractmethod
    def legal_moves(self, seat: SupportsIndex) -> list[Move]:
        """Every move that `play` would accept from the seat now, optional ones too, in a new list."""

    @abstractmethod
    def view(self, seat: SupportsIndex | None) -> ViewT:
        """What the seat knows; for None, what is public."""

    @abstractmethod
    def prompt(self, seat: SupportsIndex, move_type: str) -> str:
        """A name for the question that a move of this type would answer now, made only from what the seat knows.

        It changes when that question has passed, never to come back, and stays the same while others make moves
        that are simultaneous with it. Questions that are open together have different names. A table uses it to refuse
        a late move, and a client to take no second answer.
        """

    # Callers see the overloads. The method takes any object, or compiled code would raise `TypeError` and not refuse.
    @overload
    def play(self, seat: SupportsIndex, move: Move) -> list[Event]: ...
    @overload
    def play(self, seat: SupportsIndex, move: Mapping[str, Any]) -> list[Event]: ...
    def play(self, seat: object, move: Any) -> list[Event]:
        """Make a move, given as an object or in its JSON form; or raise `IllegalMove` and change nothing."""
        reader = move_reader(type(self))
        if not isinstance(move, Move):
            move = reader.read(move)
        if self.result is not None:
            raise self.refusal("game_over")
        if type(seat) is not int or not 0 <= seat < self.players:
            seat = self._checked_seat(seat)
        if not reader.can_record(move) and not reader.can_record(move := builtin(move)):
            if reader.has_right_types(move):
                # It names something unknown, such as a card. The rules may refuse that with a better reason.
                self.copy()._apply(seat, move)
            raise reader.refusal(move)
        events = self._apply(seat, move)
        self.history.append(Played(seat, move))
        return events

    def timers(self) -> list[Timer]:
        """The running timers, soonest first."""
        return []

    def expire(self, timer: Timer) -> list[Event]:
        """Tell the game that a timer has run out. It may be any running one: a table lengthens some."""
        if timer not in self.timers():
            raise self.refusal("no_such_timer")
        events = self._expire(timer)
        self.history.append(Expired(timer.name, timer.seat, timer.serial))
        return events

    def passive_move(self, seat: SupportsIndex) -> Move | None:
        """What the rules make of a seat's silence, if they say; otherwise a stand-in chooses."""
        return None

    def is_out(self, seat: SupportsIndex) -> bool:
        """Whether the seat, as everyone knows, can no longer win."""
        return False

    def copy(self) -> Self:
        """An independent game, whose future shuffles fall as this one's will."""
        twin = shallow_copy(self)
        twin._chance = self._chance.copy()
        twin.history = twin._chance.history
        twin._unshare()
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def record(self) -> Record:
        """The game so far, secrets and all, for `replay`. A sampled game has no past to replay."""
        return Record(FORMAT_VERSION, self.name, self.players, self.options, tuple(self.history))

    @classmethod
    @abstractmethod
    def sample(cls, view: ViewT, seed: int | None) -> Self:
        """A whole game that gives the view's seat this same view, with all that it cannot know drawn by lot."""

    @classmethod
    def players_for(cls, wanted: int = USUAL_PLAYERS) -> int:
        """The smallest player count that seats so many, or else the largest that there is."""
        return min([count for count in cls.player_counts if count >= wanted], default=cls.player_counts[-1])

    @classmethod
    def read_options(cls, players: Any, given: Mapping[str, Any]) -> OptionsT:
        """Check options as a caller or a record gives them, and fill in the rest; or raise `BadOptions`."""
        players = builtin(players)
        if type(players) is not int or players not in cls.player_counts:
            raise BadOptions(f"{cls.name} is for {_in_words(cls.player_counts)} players, not {players!r}.")
        try:
            options: Any = msgspec.convert(builtin(given), cls.options_type)
        except msgspec.ValidationError as error:
            raise BadOptions(f"Bad options for {cls.name}: {error}.") from None
        if options.starter is not None and not 0 <= options.starter < players:
            raise BadOptions(f"The starter must be a seat from 0 to {players - 1}, not {options.starter}.")
        return options  # type: ignore[no-any-return]

    @classmethod
    def read_move(cls, json_form: object) -> Move:
        """A move from its JSON form; or `IllegalMove`."""
        return move_reader(cls).read(json_form)

    @classmethod
    def refusal(cls, reason: str) -> IllegalMove:
        return IllegalMove(reason, cls.refusals.get(reason) or COMMON_REFUSALS[reason])

    def encoding(self) -> "Encoding | None":
        """Moves and views as numbers, the same for every game of these options and this many players.

        A game without one cannot be made into an environment.
        """
        return None

    @classmethod
    def narrator(cls) -> "Narrator":
        """Views, moves and events as English text. By default their fields are listed."""
        return PlainNarrator()

    @classmethod
    def deck_format(cls) -> "DeckFormat | None":
        """How to read and write the option `deck` as a file, for a game that takes a deck of one's own."""
        return None

    def _checked_seat(self, given: object) -> int:
        seat = as_seat(given)
        if not 0 <= seat < self.players:
            raise self.refusal("no_such_seat")
        return seat

    def _pick_starter(self) -> int:
        starter = self.options.starter
        return self._chance.lot(self.players) if starter is None else starter

    @abstractmethod
    def _set_up(self) -> None:
        """Shuffle and deal, drawing only on `_chance`."""

    @abstractmethod
    def _apply(self, seat: int, move: Move) -> list[Event]:
        """Check the move against the rules, and only then change the state. Set `result` when the game ends.

        `play` has checked that the seat exists, that the move is of `move_type`, and that its fields have their types.
        """

    def _expire(self, timer: Timer) -> list[Event]:
        raise NotImplementedError

    @abstractmethod
    def _unshare(self) -> None:
        """Replace each mutable part of the state with a copy of it."""


AnyGame = Game[Any, Any]


@cache
def move_reader(rules: type[AnyGame]) -> MoveReader:
    return MoveReader(rules.name, rules.move_type)


def _in_words(counts: Sequence[int]) -> str:
    """Such as "2 to 5", "4 or 8" or "4"."""
    if len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1:
        return f"{counts[0]} to {counts[-1]}"
    return " or ".join([str(count) for count in counts])
