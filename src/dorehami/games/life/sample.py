"""Guessing what a view does not show."""

from random import Random

from dorehami.games.life.board import Board
from dorehami.games.life.cards import LIFESTYLES
from dorehami.games.life.catalogue import catalogue_of
from dorehami.games.life.events import Announced
from dorehami.games.life.goals import Goals
from dorehami.games.life.view import LifeView


def unseen_cards(view: LifeView) -> list[str]:
    """The cards that may be in the draw pile or in a rival's hand, in the deck's order."""
    seen = set(view.hand).union(view.discards, *view.stories, *view.known)
    if view.pending:
        seen.add(view.pending.card)
    return [card.id for card in view.options.deck.cards if card.id not in seen]


def sample_board(view: LifeView, lots: Random) -> Board:
    catalogue = catalogue_of(view.options.deck)
    pile = unseen_cards(view)
    lots.shuffle(pile)
    hands = [
        view.hand if seat == view.seat else [*known, *(pile.pop() for _ in range(size - len(known)))]
        for seat, (known, size) in enumerate(zip(view.known, view.hand_sizes, strict=True))
    ]
    spare = [lifestyle for lifestyle in LIFESTYLES if lifestyle != view.lifestyle]
    lots.shuffle(spare)
    lifestyles = [tally.lifestyle for tally in view.tallies] or [
        view.lifestyle if view.lifestyle and seat == view.seat else spare.pop() for seat in range(view.players)
    ]
    goals = Goals([catalogue.goal_cards[goal.id] for goal in view.goals], [goal.taken_by for goal in view.goals])
    board = Board(catalogue, lifestyles, goals, hands, view.stories, pile)
    board.known = list(view.known)
    board.discards = view.discards
    return board


def sample_answers(
    view: LifeView, event: Announced, board: Board, lots: Random
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Who has yet to answer an event, and who has offered Insurance.

    A view does not tell, so the targets are taken to answer in the order of `waiting_for`, as a program asks them.
    """
    before = event.targets[: event.targets.index(view.seat)] if view.seat in event.targets else ()
    insured = [seat for seat in before if board.holds_insurance(seat)]
    insuring = [seat for seat in insured if lots.random() < 0.5]
    owing = event.targets[len(before) :]
    if view.answer == "insure":
        insuring.append(owing[0])
    return owing[1:] if view.answer else owing, tuple(insuring)
