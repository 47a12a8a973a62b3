"""A detective's notes, and the odds that follow from them."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import product
from math import prod
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from dorehami.games.clue.deals import Budget, CardSet, Deals, Holder
from dorehami.games.numbers import builtin

Count = Annotated[int, Meta(ge=0)]


class BadNotes(ValueError):
    """Notes are malformed, or contradict each other."""


class Contradiction(BadNotes):
    """Notes are well formed, but no deal agrees with them all."""


class Notes(Struct, frozen=True, forbid_unknown_fields=True):
    """What is known of a deal. The crime is one card of each kind; all others are in hands or face up."""

    kinds: tuple[tuple[str, ...], ...]
    hand_sizes: tuple[Count, ...]
    face_up: tuple[str, ...] = ()
    holds: tuple[tuple[Count, str], ...] = ()
    lacks: tuple[tuple[Count, str], ...] = ()
    holds_one_of: tuple[tuple[Count, tuple[str, ...]], ...] = ()

    @property
    def cards(self) -> list[str]:
        return [card for kind in self.kinds for card in kind]


def odds(notes: Mapping[str, Any] | Notes) -> dict[str, list[float]]:
    """For each card, the chance that each seat holds it and, last, that it is in the crime; or `BadNotes`.

    Each deal that agrees with the notes counts once. A face-up card has zeros.

    >>> odds({"kinds": [["plum", "white", "green"]], "hand_sizes": [1, 1], "holds": [[0, "plum"]]})["white"]
    [0.0, 0.5, 0.5]
    """
    total, counts = count_deals(read_notes(builtin(notes)))
    return {card: [count / total for count in row] for card, row in counts.items()}


def read_notes(given: Mapping[str, Any] | Notes) -> Notes:
    try:
        notes = msgspec.convert(msgspec.structs.asdict(given) if isinstance(given, Notes) else given, Notes)
    except msgspec.ValidationError as error:
        raise BadNotes(f"These are not notes of a game: {error}.") from None
    cards = notes.cards
    if not notes.kinds or not all(notes.kinds):
        raise BadNotes("There must be at least one kind of card, and a card in every kind.")
    for name, listed in (("kinds", cards), ("face_up", notes.face_up)):
        if twice := [card for card, times in Counter(listed).items() if times > 1]:
            raise BadNotes(f"{twice[0]!r} stands twice in {name}.")
    single = (*notes.holds, *notes.lacks)
    named = {*notes.face_up, *(card for _, card in single), *(card for _, some in notes.holds_one_of for card in some)}
    if unknown := named.difference(cards):
        raise BadNotes(f"{min(unknown)!r} is not a card of any kind.")
    seats = len(notes.hand_sizes)
    for seat, _ in (*single, *notes.holds_one_of):
        if seat >= seats:
            raise BadNotes(f"There is no seat {seat}: hand_sizes has {seats}, counted from 0.")
    if sum(notes.hand_sizes) + len(notes.face_up) + len(notes.kinds) != len(cards):
        raise BadNotes(
            f"There are {len(cards)} cards, but {sum(notes.hand_sizes)} in hands, "
            f"{len(notes.face_up)} face up and {len(notes.kinds)} in the crime."
        )
    return notes


def count_deals(notes: Notes, budget: Budget | None = None) -> tuple[int, dict[str, list[int]]]:
    """How many deals agree with the notes, and in how many each card lies with each seat and in the crime."""
    deals, seats = _deals(notes, budget), len(notes.hand_sizes)
    counts = deals.counts()
    rows = (counts.get(place, [0] * seats) for place in range(len(notes.cards)))
    return deals.total, {card: [*row[:seats], sum(row[seats:])] for card, row in zip(notes.cards, rows, strict=True)}


def count_crimes(notes: Notes) -> dict[tuple[str, ...], int]:
    """For each crime that agrees with the notes, the number of deals that have it."""
    cards, seats = notes.cards, len(notes.hand_sizes)
    # With these, a crime's cards add up to its place among all crimes.
    worth = {
        (cards.index(card), seats + number): place * prod(map(len, notes.kinds[number + 1 :]))
        for number, kind in enumerate(notes.kinds)
        for place, card in enumerate(kind)
    }
    counts = _deals(notes).counts_by(worth)
    return {crime: count for crime, count in zip(product(*notes.kinds), counts, strict=False) if count}


def draw_deals(notes: Notes, most: int, lots: random.Random) -> Iterator[list[list[str]]]:
    """Deals that agree with the notes, each as its hands and, last, its crime.

    They are all the deals, or else `most` of them, one from each equal part. So each is as likely to come as another.
    """
    deals, cards, seats = _recent_deals(notes), notes.cards, len(notes.hand_sizes)
    count = min(most, deals.total)
    for part in range(count):
        number = (part * deals.total + lots.randrange(deals.total)) // count
        hands: list[list[str]] = [[] for _ in range(seats + 1)]
        for place, holder in sorted(deals.deal(number).items()):
            hands[min(holder, seats)].append(cards[place])
        yield hands


def _deals(notes: Notes, budget: Budget | None = None) -> Deals:
    bits = {card: 1 << place for place, card in enumerate(notes.cards)}

    def mask(cards: Iterable[str]) -> CardSet:
        return sum({bits[card] for card in cards})

    hidden = mask(bits) & ~mask(notes.face_up)
    holders = []
    for seat, size in enumerate(notes.hand_sizes):
        barred = mask(card for who, card in notes.lacks if who == seat)
        barred |= mask(card for who, card in notes.holds if who != seat)
        one_of = {bits[card] for who, card in notes.holds if who == seat}
        one_of |= {mask(cards) for who, cards in notes.holds_one_of if who == seat}
        may_hold = hidden & ~barred
        holders.append(Holder(size, may_hold, tuple(sorted({cards & may_hold for cards in one_of}))))
    holders += [Holder(1, hidden & mask(kind)) for kind in notes.kinds]
    deals = Deals([place for place in range(len(bits)) if hidden >> place & 1], holders, budget or Budget())
    if not deals.total:
        raise Contradiction("The notes contradict each other: no deal agrees with them all.")
    return deals


# A search samples the same view many times over.
_recent_deals = lru_cache(maxsize=4)(_deals)
