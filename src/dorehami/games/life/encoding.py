"""Life as numbers, for learning agents.

The first actions are the discards and then each house's payments, which name cards by their places in the hand,
sorted by id. Every other move has an action of its own: the draws, the answers, the claims, and each card, an event
once for each card that it may be aimed at.

An observation has a plane of one number a card for: the hand, the discards, the cards known to be in a rival's hand,
the event in the middle with what is at stake, and each story. Then come the lifestyle, the phase and the answer, the
draw pile, each seat's figures, and each goal's standing. Seats are counted from the observer's own.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations, repeat
from typing import get_args

from dorehami.games.compiling import mypyc_attr
from dorehami.games.contract import Move
from dorehami.games.life.board import rivals_of
from dorehami.games.life.cards import (
    FIRST_HAND,
    HAND_LIMIT,
    LIFESTYLES,
    STARTING_SALARY,
    TOP_COST,
    TOP_SALARY,
    WINDFALL,
    Deck,
)
from dorehami.games.life.catalogue import Catalogue
from dorehami.games.life.choices import DRAWS
from dorehami.games.life.moves import Allow, Claim, Discard, Insure, Play
from dorehami.games.life.view import LifeView, Phase

FLAGS = (*LIFESTYLES, *get_args(Phase), "allow", "insure")


def _numbered(choices: Sequence[tuple[int, ...]]) -> dict[tuple[int, ...], int]:
    return {choice: number for number, choice in enumerate(choices)}


DISCARDS = _numbered([c for size in range(1, TOP_SALARY + 1) for c in combinations(range(HAND_LIMIT + size), size)])
PAYMENTS = {cost: _numbered([*combinations(range(HAND_LIMIT - 1), cost)]) for cost in range(1, TOP_COST + 1)}


@mypyc_attr(serializable=True)
class LifeEncoding:
    def __init__(self, players: int, catalogue: Catalogue) -> None:
        deck = catalogue.deck
        self.version = 0
        self._catalogue = catalogue
        fixed: list[Move] = [*DRAWS, Allow(), Insure(), *[Claim(goal.id) for goal in deck.goals]]
        for card in deck.cards:
            if card.is_aimed:
                fixed += [Play(card.id, target=other.id) for other in deck.cards if card.touches(other)]
            elif not card.cost and card.effect != "insurance":
                fixed.append(Play(card.id))
        self._houses: dict[str, int] = {}
        action = len(DISCARDS)
        for card in deck.cards:
            if card.cost:
                self._houses[card.id] = action
                action += len(PAYMENTS[card.cost])
        self._fixed = {move: number for number, move in enumerate(fixed, action)}
        self.action_count = action + len(fixed)
        self._goals_size = len(deck.goals) * (1 + 2 * players)
        self.highest = _highest(players, deck)
        self.observation_size = len(self.highest)
        # A card is drawn once and leaves a hand once. An event asks each rival twice at most, and gives each a card.
        events = sum(card.type == "event" for card in deck.cards)
        self.longest_game: int | None = 2 * len(deck.cards) + 3 * (players - 1) * events + players

    def actions(self, view: LifeView, legal_moves: Sequence[Move]) -> dict[int, Move]:
        fixed, hand = self._fixed, sorted(view.hand)
        return {fixed.get(move) or self._action(move, hand): move for move in legal_moves}

    def observe(self, view: LifeView) -> bytes:
        catalogue, players, own = self._catalogue, view.players, view.seat or 0
        seats = (own, *rivals_of(own, players))
        known = sum(view.known[own + 1 :] + view.known[:own], ())
        middle = (view.pending.card, *view.pending.at_stake) if view.pending else ()
        places = (view.hand, view.discards, known, middle, *view.stories[own:], *view.stories[:own])
        figures = [view.draw_pile]
        for seat in seats:
            figures += (seat == view.turn, view.hand_sizes[seat], view.salaries[seat], view.to_discard[seat])
        goals = bytearray(self._goals_size)
        for goal in view.goals:
            at = catalogue.numbers[goal.id] * (1 + 2 * players)
            goals[at] = 1
            if goal.taken_by is None:
                for place, seat in enumerate(seats, at + 1):
                    goals[place] = len(goal.missing[seat])
            else:
                goals[at + 1 + players + seats.index(goal.taken_by)] = 1
        flags = _flags(view.lifestyle, view.phase, view.answer)
        return b"".join([*map(_plane, repeat(catalogue), places), flags, bytes(figures), goals])

    def _action(self, move: Move, hand: list[str]) -> int:
        """The number of a move that names cards by their places in the hand."""
        if isinstance(move, Discard):
            return DISCARDS[tuple(map(hand.index, move.cards))]
        assert isinstance(move, Play)
        house = hand.index(move.card)
        places = tuple([place - (place > house) for place in map(hand.index, move.pay)])
        return self._houses[move.card] + PAYMENTS[len(places)][places]


def _highest(players: int, deck: Deck) -> bytes:
    salary = max([STARTING_SALARY, *[card.salary for card in deck.cards]])
    # No turn starts with a hand over the limit, and the event that draws cards is itself played from the hand.
    excess = max([salary, *[WINDFALL - 1 for card in deck.cards if card.effect == "draw"]])
    highest = [1] * ((4 + players) * len(deck.cards) + len(FLAGS))
    highest += [len(deck.cards) - players * FIRST_HAND]
    highest += [1, HAND_LIMIT + excess, salary, excess] * players
    for goal in deck.goals:
        highest += [1] + [len(goal.icons)] * players + [1] * players
    return bytes(highest)


@lru_cache(maxsize=256)
def _plane(catalogue: Catalogue, cards: tuple[str, ...]) -> bytes:
    """Most moves change two planes, so the others are found here."""
    plane = bytearray(len(catalogue.ids))
    for card in cards:
        plane[catalogue.numbers[card]] = 1
    return bytes(plane)


@cache
def _flags(*raised: str | None) -> bytes:
    return bytes([flag in raised for flag in FLAGS])
