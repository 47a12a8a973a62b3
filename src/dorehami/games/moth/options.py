"""How a game of Moth is set up."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from dorehami.games.contract import Options

Seconds = Annotated[float, Meta(ge=0.1, le=30)]


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The figures of cheating and racing on a screen."""

    magnifier_delay: Seconds = 1.0
    """How late everyone sees where the magnifier is."""
    reaches: Annotated[int, Meta(ge=0, le=10)] = 2
    """The reaches that a player has from one of their turns to the next."""
    slips: Annotated[int, Meta(ge=0, le=10)] = 1
    """How many of them may be slips."""
    reach_seconds: Seconds = 2.5
    reach_pause: Seconds = 2.0
    """How long after a call no reach begins."""
    call_pause: Seconds = 2.0
    """How long after a right call there is no other."""
    wrong_call_pause: Seconds = 5.0
    tie_ms: Annotated[int, Meta(ge=0, le=1000)] = 30
    mosquito_seconds: Seconds = 3.0
    cockroach_seconds: Seconds = 2.5
    reveal_seconds: Seconds = 7.0
    """How long the end of a round is shown before the next deal."""


class MothOptions(Options, frozen=True, kw_only=True):
    """The starter is the first guard."""

    rounds: Annotated[int, Meta(ge=1, le=20)] | None = None
    """None is as many as there are players."""
    counting: bool | UnsetType = UNSET
    """The guard is shown the hand under the magnifier as a fan, which is a card short during a slip.

    A game's own options have it only when it is true, so a release that lacks it can read the views of other games.
    """
    settings: Settings = Settings()
