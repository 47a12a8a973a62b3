"""The things that a game takes and gives out. Each crosses the wire as JSON, and never changes once made."""

from typing import TYPE_CHECKING, ClassVar, Literal, Self

from msgspec import Struct, structs

Tempo = Literal["turn", "aside", "reflex"]


class Move(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """A subclass sets `tag`, its `type` on the wire."""

    tempo: ClassVar[Tempo] = "turn"
    """`turn` answers a question that the game waits on, `aside` is optional, `reflex` is done in a hurry."""
    perishable: ClassVar[bool] = False
    """Made seconds late, it would mean something else. So a table refuses one that a link has held up."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class RaceEntry(Move, frozen=True):
    """A move that enters a race. A subclass ends its fields with `ms`, the racer's reaction time in milliseconds.

    `legal_moves` lists an entry with a time of 0, and any time is legal.
    """

    tempo: ClassVar[Tempo] = "reflex"

    if TYPE_CHECKING:  # As a field of this class, it would come before the subclass's own.

        @property
        def ms(self) -> int: ...

    def timed(self, ms: int) -> Self:
        """The same entry with this reaction time."""
        return structs.replace(self, ms=ms)


class Event(Struct, frozen=True, gc=False, kw_only=True):
    """Something that happened. A subclass sets `tag`, its `type` on the wire."""

    audience: tuple[int, ...] | None = None
    """The seats that are told, or None for everyone, spectators too. Those told see this field as well."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)

    def reaches(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


class Timer(Struct, frozen=True, gc=False):
    """A wait that the rules ask for. A timer that is started anew differs from the old one in `serial`."""

    name: str
    seconds: float
    serial: int = 0
    seat: int | None = None
    """Whose timer it is, where several of one name can run."""
    answered_by: tuple[int, ...] = ()
    """The seats that have this long to react: a table adds the lag of their links."""
    race: bool = False
    """Race entries are timed from its start."""
    skippable: bool = False
    """Once everyone has answered, it runs on only to hide who had a choice. A table with no pauses may end it then."""

    @property
    def intermission(self) -> bool:
        """It asks nothing of anyone, and only gives people time to look. A table waits until they are ready."""
        return self.skippable and not self.answered_by


class Result(Struct, frozen=True):
    winners: tuple[int, ...]
    scores: tuple[int, ...]


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """How a game is set up. It is all public, and a record holds it whole."""

    starter: int | None = None
    """The seat that starts; None draws a lot."""


class View(Struct, frozen=True, kw_only=True, tag_field="game"):
    """All that one seat has learned. A subclass sets `tag` to the game's name, and adds its `options`.

    A view never changes once made. A table sends only the fields that differ from the last view, and only the
    new end of a tuple that has grown, so a log belongs in a tuple of its own at the top level.
    """

    seat: int | None
    """None is a spectator."""
    players: int
    turn: int
    result: Result | None
