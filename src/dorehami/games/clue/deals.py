"""Counting the ways to deal cards to holders, exactly.

The cards are dealt one at a time. All that the rest of the deal needs to know of a holder is which ways of finishing
its hand remain, so each holder is a small automaton over the cards, and a deal is a path through their product.
Counting the paths into and out of each state gives, for every card and holder, the deals in which the one lies with
the other. The product is narrow when few notes are half dealt at once, so the order of the cards is chosen for that.
"""

from collections.abc import Mapping, Sequence
from functools import reduce
from itertools import accumulate
from math import comb, inf, prod

from msgspec import Struct

DEAD = -1
# A wider search finds slightly better orders, and takes longer than it saves.
ORDERS_KEPT = 12
# With fewer notes or cards than this, any order is quicker than the search for a good one.
FEW_NOTES = 5
FEW_CARDS = 16
# The same holds if the cards' own order is never wider than this.
NARROW_ENOUGH = 15

CardSet = int
"""Cards are numbered from 0, and card n is in the set if bit n is."""
Step = tuple[int, list[tuple[int, int]]]
"""From one state: the next if the card is left to others, and (holder, next state) for each holder that can take it."""
Automaton = list[list[Step]]
"""For each card, a step for each state. It starts in state 0, and whatever outlives the last card is accepted."""


class Holder(Struct, frozen=True):
    """A hand, or one card of the crime."""

    size: int
    may_hold: CardSet
    one_of: tuple[CardSet, ...] = ()


class TooMuchWork(ValueError):
    """A count would take more steps than its budget has left."""


class Budget:
    """A bound on work, in states visited, that several counts may share."""

    def __init__(self, states: float = inf) -> None:
        self.left = states

    def spend(self, states: int) -> None:
        self.left -= states
        if self.left < 0:
            raise TooMuchWork("These notes are too tangled to count in the time allowed.")


class Deals:
    """All the ways to give each of the cards to a holder, so that every holder is satisfied."""

    def __init__(self, cards: Sequence[int], holders: Sequence[Holder], budget: Budget) -> None:
        self._holders = len(holders)
        self._order = _narrow_order(cards, holders, budget)
        self._steps: Automaton = []
        self._onward = [[0]]
        automata = [_automaton(number, holder, self._order, budget) for number, holder in enumerate(holders)]
        if all(automata):
            nobody: Automaton = [[(0, [])] for _ in cards]
            left, right = (
                reduce(lambda one, other: _product(one, other, budget), half or [nobody])
                for half in (automata[::2], automata[1::2])
            )
            self._steps = _product(left, right, budget, whole=True)
            self._onward = [[1]]
            for steps in reversed(self._steps):
                after = self._onward[0]
                self._onward.insert(0, [sum([after[state] for _, state in takes]) for _, takes in steps])
        self.total = self._onward[0][0]

    def counts(self) -> dict[int, list[int]]:
        """For each card, the number of deals that give it to each holder."""
        counts = {}
        before = [1]
        for card, steps, onward in zip(self._order, self._steps, self._onward[1:], strict=True):
            row = counts[card] = [0] * self._holders
            after = [0] * len(onward)
            for ways, (_, takes) in zip(before, steps, strict=True):
                for holder, state in takes:
                    after[state] += ways
                    row[holder] += ways * onward[state]
            before = after
        return counts

    def counts_by(self, worth: Mapping[tuple[int, int], int]) -> list[int]:
        """For each sum from 0 up, the number of deals in which the `worth` of each (card, holder) comes to that.

        The counts of all the sums travel as the digits of one long number, so adding to a sum is a shift.
        """
        digit = self.total.bit_length() or 1
        before = [1]
        for card, steps, onward in zip(self._order, self._steps, self._onward[1:], strict=True):
            shifts = [digit * worth.get((card, holder), 0) for holder in range(self._holders)]
            after = [0] * len(onward)
            for ways, (_, takes) in zip(before, steps, strict=True):
                for holder, state in takes:
                    if onward[state]:
                        after[state] += ways << shifts[holder]
            before = after
        digits = sum(before)
        return [digits >> place & (1 << digit) - 1 for place in range(0, digits.bit_length(), digit)]

    def deal(self, number: int) -> dict[int, int]:
        """The holder of each card in one deal. The deals are numbered from 0 to just under `total`."""
        deal, at = {}, 0
        for card, steps, onward in zip(self._order, self._steps, self._onward[1:], strict=True):
            for holder, state in steps[at][1]:
                if number < onward[state]:
                    deal[card], at = holder, state
                    break
                number -= onward[state]
        return deal


def _automaton(number: int, holder: Holder, order: Sequence[int], budget: Budget) -> Automaton:
    """The smallest automaton for one holder's possible hands; empty if there are none."""
    to_come = sum(1 << card for card in order) & holder.may_hold
    states = {(holder.size, (1 << len(holder.one_of)) - 1): 0}
    layers = []
    for card in order:
        budget.spend(len(states))
        to_come &= ~(1 << card)
        room = to_come.bit_count()
        met = closed = 0
        for note, cards in enumerate(holder.one_of):
            met |= (cards >> card & 1) << note
            closed |= (not cards & to_come) << note
        after: dict[tuple[int, int], int] = {}
        layer = []
        for need, unmet in states:
            leave = take = DEAD
            if need <= room and not unmet & closed:
                leave = after.setdefault((need, unmet), len(after))
            unmet &= ~met
            if need and holder.may_hold >> card & 1 and not (unmet & closed if need > 1 else unmet):
                take = after.setdefault((need - 1, unmet), len(after))
            layer.append((leave, take))
        layers.append(layer)
        states = after
    # From the last card back, states with the same future become one, and those with none go.
    automaton: Automaton = []
    merged = [0 if state == (0, 0) else DEAD for state in states]
    for layer in reversed(layers):
        merged.append(DEAD)  # As DEAD is -1, it looks itself up here.
        distinct: dict[tuple[int, int], int] = {}
        futures = [(merged[leave], merged[take]) for leave, take in layer]
        merged = [DEAD if future == (DEAD, DEAD) else distinct.setdefault(future, len(distinct)) for future in futures]
        automaton.append([(leave, [] if take == DEAD else [(number, take)]) for leave, take in distinct])
    return automaton[::-1] if merged == [0] else []


def _product(left: Automaton, right: Automaton, budget: Budget, whole: bool = False) -> Automaton:
    """Two groups of holders as one. When that is the `whole` table, there is nobody to leave a card to."""
    product = []
    states = {(0, 0): 0}
    for left_steps, right_steps in zip(left, right, strict=True):
        budget.spend(len(states))
        after: dict[tuple[int, int], int] = {}
        steps = []
        for one, other in states:
            (one_leaves, one_takes), (other_leaves, other_takes) = left_steps[one], right_steps[other]
            takes = []
            if other_leaves != DEAD:
                for holder, state in one_takes:
                    takes.append((holder, after.setdefault((state, other_leaves), len(after))))
            if one_leaves != DEAD:
                for holder, state in other_takes:
                    takes.append((holder, after.setdefault((one_leaves, state), len(after))))
            stuck = whole or one_leaves == DEAD or other_leaves == DEAD
            steps.append((DEAD if stuck else after.setdefault((one_leaves, other_leaves), len(after)), takes))
        product.append(steps)
        states = after
    return product


def _open_notes(holder: Holder) -> list[CardSet]:
    """The notes that no card which it is known to hold has met."""
    held = sum([note for note in holder.one_of if note.bit_count() == 1])
    return [note for note in holder.one_of if not note & held]


def _narrow_order(cards: Sequence[int], holders: Sequence[Holder], budget: Budget) -> list[int]:
    """An order in which few notes are half dealt at any time, by a beam search."""
    open_notes = [_open_notes(holder) for holder in holders]
    if sum(map(len, open_notes)) < FEW_NOTES or len(cards) < FEW_CARDS:
        return list(cards)
    # A card of the crime acts like a note: one of its kind has been taken, or not yet.
    groups = [[each.may_hold] if each.size == 1 else notes for each, notes in zip(holders, open_notes, strict=True)]
    groups = [group for group in groups if group]

    def width(dealt: CardSet) -> float:
        return prod([1 + 0.7 * sum([0 != note & dealt != note for note in group]) for group in groups])

    if max(map(width, accumulate(1 << card for card in cards))) < NARROW_ENOUGH:
        return list(cards)
    beam: list[tuple[float, CardSet, tuple[int, ...]]] = [(0.0, 0, ())]
    for place in range(1, len(cards) + 1):
        # There are most ways to have filled the hands halfway through.
        fillings = comb(len(cards), place) ** 0.4
        longer: dict[CardSet, tuple[float, CardSet, tuple[int, ...]]] = {}
        for cost, dealt, order in beam:
            for card in cards:
                more = dealt | 1 << card
                if more != dealt and more not in longer:
                    longer[more] = cost + fillings * width(more), more, (*order, card)
        # Testing some sixty notes takes about as long as visiting a state.
        budget.spend(len(longer) * (1 + sum(map(len, groups)) // 64))
        beam = sorted(longer.values())[:ORDERS_KEPT]
    return list(beam[0][2])
