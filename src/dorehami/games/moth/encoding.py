"""Moth as numbers. Seats are counted leftward from the viewer, so an action means the same in every seat.

Actions are draw, keep, slap, feint; a play, a slip and a throw of each card; a watch and a call of each other seat;
and each gift to each other seat.

An observation counts each card in the hand, in the pile and among the viewer's vanished ones. It marks the card being
slipped, the pledged card, the top number, the phase and the question, and gives the nine figures in `observe`. Then
each seat has its hand's size and its score above the lowest, and whether it is in turn, the guard, under the magnifier
as all see it, really watched, caught, slowest, dipping, has slapped and has promised.

Nobody watches their own hand, so the viewer's own "really watched" says instead that the fan is a card short. That is
all that `counting` adds to a view, so one policy can play with that option and without it.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import get_args

from dorehami.games.contract import Move
from dorehami.games.moth.cards import CARDS, DECK, NUMBER, Card
from dorehami.games.moth.moves import CALLS, DRAW, FEINT, GIVES, KEEP, PLAYS, SLAP, SLIPS, THROWS, WATCHES
from dorehami.games.moth.options import MothOptions
from dorehami.games.moth.round import MOST_LAPS
from dorehami.games.moth.view import MothView, Phase, Question

_PLACE = {card: place for place, card in enumerate(CARDS)}
_PHASES = {phase: place for place, phase in enumerate(get_args(Phase))}
_QUESTIONS = {question: place for place, question in enumerate(get_args(Question))}

# Where each part of an observation starts. First come the hand, the pile and the vanished cards, as counts by id.
_SLIPPING, _PLEDGED, _TOP = range(3 * len(CARDS), 6 * len(CARDS), len(CARDS))
_PHASE = _TOP + 5
_ASKED = _PHASE + len(_PHASES)
_FIGURES = _ASKED + len(_QUESTIONS)
_SEATS = _FIGURES + 9
_PER_SEAT = 11
_SHORT_FAN = _SEATS + 5
_LARGEST_GAP = 255


class MothEncoding:
    version = 0
    longest_game: int | None = None  # The guard may move the magnifier for ever.

    def __init__(self, players: int, options: MothOptions) -> None:
        self._numbers = [{move: number for number, move in enumerate(_moves(s, players))} for s in range(players)]
        self.action_count = len(self._numbers[0])
        self._seat_starts = [
            [_SEATS + (seat - viewer) % players * _PER_SEAT for seat in range(players)] for viewer in range(players)
        ]
        self.observation_size = _SEATS + _PER_SEAT * players
        self.highest = _highest(players, options)

    def actions(self, view: MothView, legal_moves: Sequence[Move]) -> dict[int, Move]:
        numbers = self._numbers[view.seat or 0]
        return {numbers[move]: move for move in legal_moves}

    def observe(self, view: MothView) -> bytearray:
        seen = bytearray(self.observation_size)
        seen[:_SLIPPING] = _counts(view.hand) + _counts(view.pile) + _counts(view.vanished)
        if view.slipping is not None:
            seen[_SLIPPING + _PLACE[view.slipping]] = 1
        if view.pledged is not None:
            seen[_PLEDGED + _PLACE[view.pledged]] = 1
        seen[_TOP + NUMBER[view.top] - 1] = 1
        seen[_PHASE + _PHASES[view.phase]] = 1
        if view.asked is not None:
            seen[_ASKED + _QUESTIONS[view.asked]] = 1
        seen[_FIGURES:_SEATS] = (
            view.rounds - view.round,
            view.turns // view.players,
            view.draw_pile,
            view.reaching,
            view.reaches_left,
            view.slips_left,
            view.reaches_paused,
            view.calls_paused,
            view.race_open,
        )
        lowest = min(view.scores)
        starts = self._seat_starts[view.seat or 0]
        for start, size, score in zip(starts, view.hand_sizes, view.scores, strict=True):
            seen[start] = size
            seen[start + 1] = min(score - lowest, _LARGEST_GAP)
        roles = view.turn, view.guard, view.magnifier, view.watching, view.caught, view.slowest
        for mark, seat in enumerate(roles, 2):
            if seat is not None:
                seen[starts[seat] + mark] = 1
        for mark, seats in ((8, view.dipping), (9, view.slapped), (10, view.promised)):
            for seat in seats:
                seen[starts[seat] + mark] = 1
        if view.fan is not None and view.watching is not None:
            seen[_SHORT_FAN] = view.fan < view.hand_sizes[view.watching]
        return seen


def _highest(players: int, options: MothOptions) -> bytes:
    marks = [1] * (_FIGURES - _SLIPPING)
    rounds_left, settings = (options.rounds or players) - 1, options.settings
    # The draw pile is refilled only for a draw, and without the top card or the one that each hand must still hold.
    draw_pile = len(DECK) - players - 2
    figures = [rounds_left, MOST_LAPS, draw_pile, 1, settings.reaches, settings.slips, 1, 1, 1]
    seat = [len(DECK) - 1, _LARGEST_GAP] + [1] * (_PER_SEAT - 2)
    return _counts(DECK) * 3 + bytes(marks + figures + seat * players)


@lru_cache(maxsize=256)
def _counts(cards: tuple[Card, ...]) -> bytes:
    """Most steps move no card, so the same few hands and piles are counted again and again."""
    counts = bytearray(len(CARDS))
    for card in cards:
        counts[_PLACE[card]] += 1
    return bytes(counts)


def _moves(seat: int, players: int) -> list[Move]:
    others = [(seat + step) % players for step in range(1, players)]
    return [
        DRAW,
        KEEP,
        SLAP,
        FEINT,
        *PLAYS.values(),
        *SLIPS.values(),
        *THROWS.values(),
        *(WATCHES[other] for other in others),
        *(CALLS[other] for other in others),
        *(gift for other in others for gift in GIVES[other].values()),
    ]
