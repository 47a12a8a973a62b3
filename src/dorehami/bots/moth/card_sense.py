"""Which card `hard` parts with. Worth is in penalty points.

It counts the cards that it has seen, remembers which numbers each player has shown they lack, and from these works
out where the pile will stand when its turn comes again, and who will be stuck on the way.
"""

from collections.abc import Sequence
from itertools import chain

from dorehami.games.contract import Move
from dorehami.games.moth.cards import DECK, HAND_SIZE, KIND, MOTHS, NUMBER, PENALTY, Card
from dorehami.games.moth.counting import CardCount
from dorehami.games.moth.events import Drew, Gave, MothEvent
from dorehami.games.moth.moves import Give, Play, Slip, Throw
from dorehami.games.moth.view import MothView

CARD = 2.5
"""What one card more in the hand costs."""
ACTION = {"number": 0.0, "moth": 0.0, "spider": 3.0, "mosquito": 3.5, "cockroach": 0.5, "ant": 2.5}
"""What playing a card gains, beyond being rid of it."""
STUCK = 2 * CARD
"""A turn with nothing to play: one card not shed, and one drawn."""

_PLACE = {card: NUMBER[card] % 5 for card in NUMBER}
_PLAYABLE = [sum(_PLACE[card] == place and card not in MOTHS for card in DECK) for place in range(5)]


class CardSense:
    def __init__(self, view: MothView) -> None:
        self.count = CardCount(view.seat, view.players)
        self._may_hold = [[HAND_SIZE] * 5 for _ in range(view.players)]
        """For each seat and number, how many of its cards could be of that number."""

    def note(self, event: MothEvent) -> None:
        self.count.note(event)
        if isinstance(event, Drew | Gave):
            may_hold = self._may_hold[event.to if isinstance(event, Gave) else event.seat]
            if event.cause == "turn":
                top = _PLACE[self.count.pile[-1]]
                may_hold[(top + 1) % 5] = may_hold[top - 1] = 0
            may_hold[:] = [cards + 1 for cards in may_hold]

    def best(self, view: MothView, moves: Sequence[Move]) -> Move:
        assert view.seat is not None
        seat = view.seat
        hand = list(view.hand)
        if view.slipping is not None:
            hand.remove(view.slipping)
        nearest = min(size for other, size in enumerate(view.hand_sizes) if other != seat)
        left_with = 0.6 ** (nearest / 1.6)
        on_guard = seat == view.guard and view.caught is None
        outlooks: dict[int, tuple[float, Sequence[float]]] = {}

        def outlook(top: Card, first: int) -> tuple[float, Sequence[float]]:
            if _PLACE[top] not in outlooks:
                outlooks[_PLACE[top]] = self._round_the_table(view, _PLACE[top], first)
            return outlooks[_PLACE[top]]

        def worth(move: Move) -> float:
            if not isinstance(move, Play | Give | Throw | Slip):
                return -CARD * 10
            card = move.card
            rest = hand.copy()
            rest.remove(card)
            risk = max(left_with, 0.5) if card in MOTHS else left_with
            gain = risk * PENALTY[card] - (1 - risk) * ACTION[KIND[card]]
            if isinstance(move, Play):
                blocking, tops = outlook(card, seat + 1)
                gain += blocking + (ACTION[KIND[card]] if rest else 0)
            else:
                tops = outlook(view.top, view.turn + (view.phase != "turn"))[1]
            if isinstance(move, Give):
                gain -= (view.scores[move.to] / 3 + view.hand_sizes[move.to]) * 0.1
            held = {_PLACE[other] for other in rest if on_guard or other not in MOTHS}
            for top, chance in enumerate(tops):
                if (top + 1) % 5 not in held and (top - 1) % 5 not in held:
                    gain -= STUCK * (chance + 0.1)
            return gain

        return max(moves, key=worth)

    def _round_the_table(self, view: MothView, top: int, first: int) -> tuple[float, Sequence[float]]:
        """What it is worth that others will be stuck, and the chance of each top number at this seat's next turn."""
        shares = self._unseen_shares(view)
        tops = [float(place == top) for place in range(5)]
        blocking = 0.0
        seat = first % view.players
        while seat != view.seat:
            holds = self._chances_of_holding(view, seat, shares)
            after = [0.0] * 5
            for place, chance in enumerate(tops):
                if chance:
                    up, down = holds[(place + 1) % 5], holds[place - 1]
                    stuck = chance * (1 - up) * (1 - down)
                    after[(place + 1) % 5] += chance * up * (1 - down / 2)
                    after[place - 1] += chance * down * (1 - up / 2)
                    after[place] += stuck
                    blocking += stuck * STUCK / (view.players - 1) * (2 if view.hand_sizes[seat] <= 2 else 1)
            tops = after
            seat = (seat + 1) % view.players
        return blocking, tops

    def _unseen_shares(self, view: MothView) -> Sequence[float]:
        """For each number, the share of the unseen cards that anyone could play as that number."""
        seen = [*view.pile, *view.hand, *view.vanished, *chain.from_iterable(self.count.known)]
        unseen = list(_PLAYABLE)
        for card in seen:
            unseen[_PLACE[card]] -= card not in MOTHS
        return [cards / max(len(DECK) - len(seen), 1) for cards in unseen]

    def _chances_of_holding(self, view: MothView, seat: int, shares: Sequence[float]) -> list[float]:
        size = view.hand_sizes[seat]
        chances = [1 - (1 - shares[place]) ** min(size, self._may_hold[seat][place]) for place in range(5)]
        for card in self.count.known[seat]:
            if self._may_hold[seat][_PLACE[card]] and (card not in MOTHS or seat == view.guard):
                # It may have been slipped since.
                chances[_PLACE[card]] = max(chances[_PLACE[card]], 0.8)
        return chances
