"""Whether the times of a race mean anything."""

from dorehami.games.moth.events import RaceSettled


def is_untimed(race: RaceSettled) -> bool:
    """A table that settles races by lot enters everyone with 0 ms. Those must not be shown as times."""
    return {time.ms for time in race.times} - {None} == {0}
