"""What a runner is told of its table: how the game uses time, and who has each seat."""

from typing import NamedTuple

from dorehami.runner.bot_seat import Duty


class Patience(NamedTuple):
    """How much longer than the rules a table waits for people. A question waits until they have answered."""

    race_seconds: float
    """The longest that a race stays open for them."""
    stretch: float
    """Multiplies any other time that a person has to react. Such a timer may be secret, so it cannot wait."""
    is_lesson: bool = False
    """A learner's partners keep no secrets, so such a timer waits too, while the learner owes a move."""


CALM = Patience(race_seconds=15.0, stretch=3.0)
CALM_PACE = 2.5
"""At a calm table, bots pause this many times longer before their turns."""
LESSON = Patience(race_seconds=600.0, stretch=1.0, is_lesson=True)


class Timing(NamedTuple):
    """How the game uses time."""

    pace: float = 1.0
    """Scales the bots' pauses before their turns. At 0, waits that only hide something are skipped as well."""
    turn_seconds: float = 0.0
    """The turn clock, or 0 for none."""
    races_by_lot: bool = False
    patience: Patience | None = None

    @property
    def is_lesson(self) -> bool:
        return self.patience is not None and self.patience.is_lesson


class Seating(NamedTuple):
    """What the runner needs to know of whoever has a seat."""

    duty: Duty | None
    """What a bot does for this seat, if anything."""
    head_start_ms: int = 0
    shares_a_phone: bool = False
    says_ready: bool = False
    """Their client says when they are ready to go on."""

    @property
    def is_person(self) -> bool:
        """Whether the seat's turns wait for a person, who may have lost their link."""
        return self.duty is None or self.duty is Duty.RACES
