"""Life as numbers, for learning agents.

The actions are the draws, the two answers, a claim for each goal of the deck, the discards, and then a block for each
card: one action for a plain card, one for each way to pay for a house, one for each card that an event may be aimed
at. Cards that are paid or discarded are named by their places in the hand, sorted by id.

An observation has a plane of one number a card for: the hand, the discards, the cards known to be in a rival's hand,
the event in the middle with what is at stake, and each story. Then come the lifestyle, the phase and the answer, the
draw pile, each seat's figures, and each goal's standing. Seats are counted from the observer's own.
"""

from collections.abc import Sequence
from itertools import combinations
from math import comb
from typing import get_args

from dorehami.games.contract import Move
from dorehami.games.life.cards import HAND_LIMIT, LIFESTYLES, TOP_COST, TOP_SALARY
from dorehami.games.life.catalogue import Catalogue
from dorehami.games.life.moves import Allow, Claim, Discard, Draw, Play
from dorehami.games.life.view import LifeView, Phase

FLAGS = {flag: place for place, flag in enumerate((*LIFESTYLES, *get_args(Phase), "allow", "insure"))}
SEAT_FIGURES = 4
ALLOW, INSURE, FIRST_CLAIM = TOP_SALARY, TOP_SALARY + 1, TOP_SALARY + 2


def _numbered(choices: Sequence[tuple[int, ...]]) -> dict[tuple[int, ...], int]:
    return {choice: number for number, choice in enumerate(choices)}


DISCARDS = _numbered([c for size in range(1, TOP_SALARY + 1) for c in combinations(range(HAND_LIMIT + size), size)])
PAYMENTS = {cost: _numbered([*combinations(range(HAND_LIMIT - 1), cost)]) for cost in range(1, TOP_COST + 1)}


class LifeEncoding:
    def __init__(self, players: int, catalogue: Catalogue) -> None:
        deck = catalogue.deck
        self._numbers = catalogue.numbers
        self._cards = len(deck.cards)
        self._first_discard = FIRST_CLAIM + len(deck.goals)
        self._plays: dict[tuple[str, str | None], int] = {}
        action = self._first_discard + len(DISCARDS)
        for card in deck.cards:
            aims: list[str | None] = [other.id for other in deck.cards if card.is_aimed and card.touches(other)]
            for aim in aims or [None]:
                self._plays[card.id, aim] = action
                action += comb(HAND_LIMIT - 1, card.cost)
        self.action_count = action
        self._flags = (4 + players) * self._cards
        self._goals = self._flags + len(FLAGS) + 1 + players * SEAT_FIGURES
        self.observation_size = self._goals + len(deck.goals) * (1 + 2 * players)
        # A card is drawn once and leaves a hand once. An event asks each rival twice at most, and gives each a card.
        events = sum(card.type == "event" for card in deck.cards)
        self.longest_game: int | None = 2 * self._cards + 3 * (players - 1) * events + players

    def actions(self, view: LifeView, legal_moves: Sequence[Move]) -> dict[int, Move]:
        hand = sorted(view.hand)
        return {self._action(move, hand): move for move in legal_moves}

    def observe(self, view: LifeView) -> bytearray:
        seen, numbers, players = bytearray(self.observation_size), self._numbers, view.players
        own = view.seat or 0
        seats = [*range(own, players), *range(own)]
        known = [card for seat in seats[1:] for card in view.known[seat]]
        middle = (view.pending.card, *view.pending.at_stake) if view.pending else ()
        at = 0
        for plane in (view.hand, view.discards, known, middle, *view.stories[own:], *view.stories[:own]):
            for card in plane:
                seen[at + numbers[card]] = 1
            at += self._cards
        for flag in (view.lifestyle, view.phase, view.answer):
            if flag:
                seen[at + FLAGS[flag]] = 1
        figures = [view.draw_pile]
        for seat in seats:
            figures += (seat == view.turn, view.hand_sizes[seat], view.salaries[seat], view.to_discard[seat])
        seen[at + len(FLAGS) : self._goals] = figures
        for goal in view.goals:
            at = self._goals + numbers[goal.id] * (1 + 2 * players)
            seen[at] = 1
            if goal.taken_by is None:
                seen[at + 1 : at + 1 + players] = map(len, goal.missing[own:] + goal.missing[:own])
            else:
                seen[at + 1 + players + seats.index(goal.taken_by)] = 1
        return seen

    def _action(self, move: Move, hand: list[str]) -> int:
        if type(move) is Play:
            first = self._plays[move.card, move.target]
            if not move.pay:
                return first
            others = [card for card in hand if card != move.card]
            return first + PAYMENTS[len(move.pay)][tuple(map(others.index, move.pay))]
        if type(move) is Draw:
            return move.count - 1
        if type(move) is Discard:
            return self._first_discard + DISCARDS[tuple(map(hand.index, move.cards))]
        if type(move) is Claim:
            return FIRST_CLAIM + self._numbers[move.goal]
        return ALLOW if type(move) is Allow else INSURE
