"""Counting the ways to deal cards to holders, exactly.

The cards are dealt one at a time. All that the rest of the deal needs to know of a holder is which ways of
finishing its hand remain, so each holder is a small automaton over the cards, and the deal is the product of those.
Counting the paths into and out of each state of the product gives, for every card and holder, the number of deals in
which the one lies with the other.
"""

import random
from collections.abc import Sequence

from msgspec import Struct


class Holder(Struct, frozen=True):
    """A hand, or one card of the crime. Sets of cards are bit masks."""

    size: int
    may_hold: int
    one_of: tuple[int, ...] = ()


DEAD = -1
Steps = list[tuple[int, int]]
"""For each state before a card, the states after leaving it and after taking it."""


def automaton(holder: Holder, order: Sequence[int]) -> list[Steps] | None:
    """The smallest automaton that accepts the holder's possible hands, starting from state 0; None if it has none."""
    to_come = sum(1 << card for card in order) & holder.may_hold
    states = {(holder.size, (1 << len(holder.one_of)) - 1): 0}
    layers: list[Steps] = []
    for card in order:
        to_come &= ~(1 << card)
        room = to_come.bit_count()
        met = sum(1 << note for note, cards in enumerate(holder.one_of) if cards >> card & 1)
        closed = sum(1 << note for note, cards in enumerate(holder.one_of) if not cards & to_come)
        after: dict[tuple[int, int], int] = {}
        steps = []
        for need, unmet in states:
            leave = take = DEAD
            if need <= room and not unmet & closed:
                leave = after.setdefault((need, unmet), len(after))
            unmet &= ~met
            if need and holder.may_hold >> card & 1 and not unmet & (closed if need > 1 else -1):
                take = after.setdefault((need - 1, unmet), len(after))
            steps.append((leave, take))
        layers.append(steps)
        states = after
    merged = [0 if state == (0, 0) else DEAD for state in states]
    for place in reversed(range(len(layers))):
        merged.append(DEAD)
        distinct: dict[tuple[int, int], int] = {}
        pairs = [(merged[leave], merged[take]) for leave, take in layers[place]]
        merged = [DEAD if pair == (DEAD, DEAD) else distinct.setdefault(pair, len(distinct)) for pair in pairs]
        layers[place] = list(distinct)
    return layers if merged == [0] else None


class Deals:
    def __init__(self, cards: Sequence[int], holders: Sequence[Holder]) -> None:
        self.order = list(cards)
        self.holders = len(holders)
        automata = [automaton(holder, self.order) for holder in holders]
        self.layers: list[dict[tuple[int, ...], list[tuple[int, tuple[int, ...]]]]] = []
        self.ways: list[dict[tuple[int, ...], int]] = [{(0,) * len(holders): 1}]
        self.total = 0
        if any(each is None for each in automata):
            return
        for place in range(len(cards)):
            steps = [each[place] for each in automata if each]
            after: dict[tuple[int, ...], int] = {}
            layer = {}
            for state, ways in self.ways[-1].items():
                left = [step[at][0] for step, at in zip(steps, state, strict=True)]
                edges = []
                for holder, at in enumerate(state):
                    new = (*left[:holder], steps[holder][at][1], *left[holder + 1 :])
                    if DEAD not in new:
                        edges.append((holder, new))
                        after[new] = after.get(new, 0) + ways
                layer[state] = edges
            self.layers.append(layer)
            self.ways.append(after)
        self.total = sum(self.ways[-1].values())

    def counts(self) -> dict[int, list[int]]:
        counts = {}
        onward = dict.fromkeys(self.ways[-1], 1)
        for place in reversed(range(len(self.order))):
            row = counts[self.order[place]] = [0] * self.holders
            before = {}
            for state, edges in self.layers[place].items():
                before[state] = sum(onward[new] for _, new in edges)
                for holder, new in edges:
                    row[holder] += self.ways[place][state] * onward[new]
            onward = before
        return counts

    def draw(self, lots: random.Random) -> dict[int, int]:
        (state,) = self.ways[-1]
        deal = {}
        for place in reversed(range(len(self.order))):
            into = [(old, holder) for old, edges in self.layers[place].items() for holder, new in edges if new == state]
            state, deal[self.order[place]] = lots.choices(into, [self.ways[place][old] for old, _ in into])[0]
        return deal
