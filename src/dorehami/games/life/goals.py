"""The goals of a game: which are in the middle, who has taken the others, and how near each story is."""

from collections.abc import Sequence

from dorehami.games.compiling import mypyc_attr
from dorehami.games.life.deck_cards import GoalCard
from dorehami.games.life.icons import Icons
from dorehami.games.life.view import GoalStanding


@mypyc_attr(serializable=True)
class Goals:
    """Who holds which goal never changes: a claim gives a new `Goals`."""

    def __init__(self, cards: Sequence[GoalCard], takers: Sequence[int | None] = ()) -> None:
        self.cards = list(cards)
        self._takers: list[int | None] = list(takers) or [None] * len(cards)
        self.in_the_middle = self.taken_by(None)
        self._points = {seat: sum([goal.points for goal in self.taken_by(seat)]) for seat in takers}
        self._last_standings: tuple[list[Icons], tuple[GoalStanding, ...]] = [], ()

    def taken_by(self, seat: int | None) -> list[GoalCard]:
        return [goal for place, goal in enumerate(self.cards) if self._takers[place] == seat]

    def points_of(self, seat: int) -> int:
        return self._points.get(seat, 0)

    def after_claim(self, seat: int, claimed: GoalCard) -> "Goals":
        takers = self._takers.copy()
        takers[self.cards.index(claimed)] = seat
        return Goals(self.cards, takers)

    def standings(self, icons_by_seat: list[Icons]) -> tuple[GoalStanding, ...]:
        """Every seat's view asks this, and most moves change no story, so the last answer is kept with its question."""
        asked, standings = self._last_standings
        if asked != icons_by_seat:
            standings = tuple([self._standing(place, icons_by_seat) for place in range(len(self.cards))])
            self._last_standings = icons_by_seat, standings
        return standings

    def _standing(self, place: int, icons_by_seat: list[Icons]) -> GoalStanding:
        goal = self.cards[place]
        return GoalStanding(goal.id, self._takers[place], tuple([icons.lack(goal.icons) for icons in icons_by_seat]))
