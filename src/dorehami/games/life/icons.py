"""Icons, counted: those that a card shows, a story holds or a goal asks for."""

from collections.abc import Iterable

from dorehami.games.compiling import mypyc_attr
from dorehami.games.life.cards import ICONS, Icon


@mypyc_attr(serializable=True)
class Icons:
    """It never changes once made.

    >>> story, goal = Icons.of(["pet", "art", "pet"]), Icons.of(["pet", "pet", "pet"])
    >>> story.cover(goal), story.lack(goal)
    (False, ('pet',))
    """

    def __init__(self, counts: dict[Icon, int]) -> None:
        self._counts = counts

    @staticmethod
    def of(icons: Iterable[Icon]) -> "Icons":
        listed = list(icons)
        return Icons({icon: listed.count(icon) for icon in ICONS if icon in listed})

    def plus(self, icons: tuple[Icon, ...]) -> "Icons":
        counts = self._counts.copy()
        for icon in icons:
            counts[icon] = counts.get(icon, 0) + 1
        return Icons(counts)

    def minus(self, icons: tuple[Icon, ...]) -> "Icons":
        counts = self._counts.copy()
        for icon in icons:
            counts[icon] -= 1
        return Icons(counts)

    def include(self, icon: Icon) -> bool:
        return self._counts.get(icon, 0) > 0

    def cover(self, wanted: "Icons") -> bool:
        """Whether each wanted icon is here, as many times as it is wanted."""
        for icon, count in wanted._counts.items():  # noqa: SIM110 (`all` is slower, and every turn asks this)
            if self._counts.get(icon, 0) < count:
                return False
        return True

    def lack(self, wanted: "Icons") -> tuple[Icon, ...]:
        """The wanted icons that are not here, in the order of `ICONS` if `wanted` came from `of`."""
        lacking: tuple[Icon, ...] = ()
        for icon, count in wanted._counts.items():
            if (short := count - self._counts.get(icon, 0)) > 0:
                lacking += (icon,) * short
        return lacking
