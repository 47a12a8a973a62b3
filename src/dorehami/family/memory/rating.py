"""Ratings, by openskill's Plackett-Luce model. Only members are rated, and only against each other."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct

from dorehami.family.memory.results import SeatResult

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

_DRIFT = 0.5
"""openskill's `tau`. With its default, a game would soon move a rating by less than a point, and children improve."""


class Skill(Struct, frozen=True, array_like=True):
    mu: float = 25.0
    sigma: float = 25 / 3

    @property
    def rating(self) -> int:
        """As it is shown. It leaves out `sigma`, whose shrinking would raise a rating even after a loss."""
        return max(0, round(4 * self.mu))


def counts_against(seat: SeatResult, rival: SeatResult) -> bool:
    """Nobody loses to a stand-in, or draws with one. Beating one counts, or leaving would rob the winner."""
    return not rival.stood_in or seat.place < rival.place


def rate(seats: Mapping[str, SeatResult], skills: Mapping[str, Skill]) -> dict[str, Skill]:
    """The skills of a game's members after it. Both arguments are by member."""

    @cache
    def among(field: tuple[str, ...]) -> dict[str, Skill]:
        places = [float(seats[member].place) for member in field]
        if len(set(places)) == 1:
            return dict(skills)
        model = _model()
        teams = [[model.rating(skills[member].mu, skills[member].sigma)] for member in field]
        rated = model.rate(teams, ranks=places)
        return {member: Skill(new.mu, new.sigma) for member, (new,) in zip(field, rated, strict=True)}

    after = {}
    for member, seat in seats.items():
        field = tuple([other for other, rival in seats.items() if other == member or counts_against(seat, rival)])
        old, new = skills[member], among(field)[member]
        # The model draws level players together, which could reward a quitter or cost someone a shared win.
        is_undeserved = (seat.stood_in or seat.quit) if new.mu > old.mu else seat.place == 0
        after[member] = old if is_undeserved else new
    return after


@cache
def _model() -> "PlackettLuce":
    # Loaded late, since it would slow the start of every table on a phone.
    from openskill.models import PlackettLuce

    return PlackettLuce(tau=_DRIFT)
