"""The 71 cards. A card is its id: a kind and a number."""

from collections.abc import Iterable, Mapping
from typing import Final, Literal, get_args

from dorehami.games.contract import Move

Card = Literal[
    "number-1", "number-2", "number-3", "number-4", "number-5",
    "spider-1", "spider-2", "spider-3", "spider-4", "spider-5",
    "mosquito-1", "mosquito-2", "mosquito-3", "mosquito-4", "mosquito-5",
    "cockroach-1", "cockroach-2", "cockroach-3", "cockroach-4", "cockroach-5",
    "ant-1", "ant-2", "ant-3", "ant-4", "ant-5",
    "moth-1", "moth-2", "moth-3", "moth-4", "moth-5",
]  # fmt: skip

CARDS: Final[tuple[Card, ...]] = get_args(Card)
KIND: Final = {card: card.partition("-")[0] for card in CARDS}
NUMBER: Final = {card: int(card.partition("-")[2]) for card in CARDS}
PENALTY: Final = {card: {"number": 1, "moth": 10}.get(KIND[card], 5) for card in CARDS}
MOTHS: Final = frozenset(card for card in CARDS if KIND[card] == "moth")

_COPIES = {"number": (9, 9, 9, 8, 8), "moth": (1, 1, 2, 2, 2)}
DECK: Final = tuple(card for card in CARDS for _ in range(_COPIES.get(KIND[card], (1,) * 5)[NUMBER[card] - 1]))
HAND_SIZE: Final = 8


def fits(card: Card, top: Card) -> bool:
    """One above or one below; 1 and 5 are neighbours."""
    return (NUMBER[card] - NUMBER[top]) % 5 in (1, 4)


FITTING_CARDS: Final = {top: frozenset(card for card in CARDS if fits(card, top)) for top in CARDS}
FITTING_NUMBERS: Final = {top: tuple(sorted({NUMBER[card] for card in FITTING_CARDS[top]})) for top in CARDS}


def penalty(hand: Iterable[Card]) -> int:
    return sum([PENALTY[card] for card in hand])


def one_for_each(cards: list[Card], moves: Mapping[Card, Move]) -> list[Move]:
    """The move for each card of a sorted hand. Copies of a card make one move."""
    found, last = [], ""
    for card in cards:
        if card != last:
            found.append(moves[card])
        last = card
    return found
