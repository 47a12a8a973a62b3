"""What the host decides about the table, as against the options of a game's rules."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, structs

TurnLength = Literal["one_day", "three_days", "for_ever"]


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    starter: int | None = None
    """The member who starts; None draws a lot."""
    turn_seconds: Annotated[int, Meta(ge=0, le=3600)] | None = None
    """The turn clock: 0 for none, None for the game's own."""
    grace_seconds: Annotated[int, Meta(ge=5, le=3600)] = 45
    """How long someone may be gone before a bot stands in, or the host's role passes on."""
    races_by_lot: bool = False
    hints: bool = True
    coach: bool = False
    locked: bool = False
    """Nobody new may join. Anyone with the code may still watch."""
    calm: bool | UnsetType = UNSET
    """For slow players: slower bots and more time to react. It overrides `turn_seconds` and `races_by_lot`.

    It is sent only when true, since the Python client of release 1.0 drops a room that has an unknown setting.
    """
    over_days: TurnLength | UnsetType | None = UNSET
    """How long each turn waits for an absent player. It overrides `turn_seconds` and `grace_seconds`.

    It is only for games with no races. Null turns it off, and like `calm` it is sent only when it is on.
    """

    def __post_init__(self) -> None:
        if self.calm is False:
            structs.force_setattr(self, "calm", UNSET)
        if self.over_days is None:
            structs.force_setattr(self, "over_days", UNSET)
