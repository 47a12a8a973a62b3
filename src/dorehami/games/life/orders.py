"""Standing orders: when to use Insurance, and what to discard."""

from collections.abc import Sequence
from typing import Literal

from dorehami.games.contract import Move
from dorehami.games.life.catalogue import catalogue_of
from dorehami.games.life.moves import Allow, Discard, Insure
from dorehami.games.life.view import LifeView
from dorehami.games.optional_parts import Orders

EVENT_POINTS = 15
"""An event scores nothing, but is worth more than a story's poorest card."""


class LifeOrders(Orders, frozen=True, kw_only=True):
    insure: Literal["for_my_story", "always", "never"] = "for_my_story"
    """`for_my_story`: only against an event that would take a card out of the player's story."""
    discard: Literal["least_useful", "fewest_points", "events"] = "least_useful"
    """What goes first. `least_useful` keeps the cards that an open goal needs. Insurance always goes last."""


class LifeOrderBook:
    orders_type: type[Orders] = LifeOrders

    def is_routine(self, public_view: LifeView, seat: int) -> bool:
        if public_view.phase == "claim":
            # A goal in reach must be taken, and everyone sees whether there is a choice.
            return sum(goal.taken_by is None and not goal.missing[seat] for goal in public_view.goals) == 1
        return public_view.phase in ("answer", "forfeit", "discard")

    def answer(self, orders: LifeOrders, view: LifeView, legal_moves: Sequence[Move]) -> Move:
        if view.pending:
            is_wanted = orders.insure == "always" or (orders.insure == "for_my_story" and bool(view.pending.at_stake))
            return Insure() if is_wanted and Insure() in legal_moves else Allow()
        if view.phase == "claim":
            return legal_moves[0]
        owed = view.to_discard[view.seat or 0]
        return Discard(tuple(_first_to_go(orders, view)[:owed]))


def _first_to_go(orders: LifeOrders, view: LifeView) -> list[str]:
    cards = catalogue_of(view.options.deck).cards
    wanted = {icon for goal in view.goals if goal.taken_by is None for icon in goal.missing[view.seat or 0]}
    scores = {note.card: note.points for note in view.hand_notes}

    def worth(name: str) -> tuple[bool, bool, int]:
        card = cards[name]
        is_kept = orders.discard == "least_useful" and not wanted.isdisjoint(card.icons)
        points = EVENT_POINTS if card.effect and orders.discard != "events" else scores[name]
        return card.effect == "insurance", is_kept, points

    return sorted(view.hand, key=worth)


ORDER_BOOK = LifeOrderBook()
