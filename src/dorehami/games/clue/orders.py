"""Standing orders: which card to show, and whether to join an accusation."""

from collections.abc import Sequence
from typing import Literal

from dorehami.games.clue.cards import Card
from dorehami.games.clue.moves import DECLINE, JOIN, SHOWS, Show
from dorehami.games.clue.view import ClueView
from dorehami.games.contract import Move
from dorehami.games.optional_parts import Orders

KINDS = ("suspect", "weapon", "room")


class ClueOrders(Orders, frozen=True, kw_only=True):
    show: Literal["shown_before", "suspect", "weapon", "room"] = "shown_before"
    """Of two cards: one of this kind first; then one that the asker has seen already; then one that others have."""
    join: Literal["when_sure", "never", "always"] = "when_sure"
    """`when_sure`: the player has seen enough cards to leave one of each kind. Naming them is then their decision."""


class ClueOrderBook:
    orders_type: type[Orders] = ClueOrders

    def is_routine(self, public_view: ClueView, seat: int) -> bool:
        return public_view.phase in ("show", "join")

    def answer(self, orders: ClueOrders, view: ClueView, legal_moves: Sequence[Move]) -> Move:
        if view.phase == "join":
            return JOIN if orders.join == "always" or (orders.join == "when_sure" and _is_sure(view)) else DECLINE
        favoured = view.kinds[KINDS.index(orders.show)] if orders.show in KINDS else ()

        def readiness(card: Card) -> tuple[bool, bool, int]:
            seen_by = [sighting.seat for sighting in view.shown if sighting.card == card]
            return card in favoured, view.turn in seen_by, len(seen_by)

        return SHOWS[max([move.card for move in legal_moves if isinstance(move, Show)], key=readiness)]


def _is_sure(view: ClueView) -> bool:
    """By what a player sees for themselves. A solver's answer would be a hint, and one that they could not follow."""
    struck = {*view.hand, *view.face_up, *(sighting.card for sighting in view.seen)}
    unanswered = [asked for asked in view.questions if asked.asker == view.seat and asked.answerer is None]
    hidden = {card for asked in unanswered for card in asked.cards} - struck
    return all(hidden.intersection(kind) or len(set(kind) - struck) == 1 for kind in view.kinds)


ORDER_BOOK = ClueOrderBook()
