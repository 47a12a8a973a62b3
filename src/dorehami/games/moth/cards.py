"""The 71 cards. A card is its id: a kind and a number."""

from collections.abc import Iterable
from typing import Final, Literal, get_args

Card = Literal[
    "number-1", "number-2", "number-3", "number-4", "number-5",
    "spider-1", "spider-2", "spider-3", "spider-4", "spider-5",
    "mosquito-1", "mosquito-2", "mosquito-3", "mosquito-4", "mosquito-5",
    "cockroach-1", "cockroach-2", "cockroach-3", "cockroach-4", "cockroach-5",
    "ant-1", "ant-2", "ant-3", "ant-4", "ant-5",
    "moth-1", "moth-2", "moth-3", "moth-4", "moth-5",
]  # fmt: skip

CARDS: tuple[Card, ...] = get_args(Card)
KIND = {card: card.partition("-")[0] for card in CARDS}
NUMBER = {card: int(card.partition("-")[2]) for card in CARDS}
PENALTY = {card: {"number": 1, "moth": 10}.get(KIND[card], 5) for card in CARDS}
MOTHS = frozenset(card for card in CARDS if KIND[card] == "moth")

_COPIES = {"number": (9, 9, 9, 8, 8), "moth": (1, 1, 2, 2, 2)}
DECK = tuple(card for card in CARDS for _ in range(_COPIES.get(KIND[card], (1,) * 5)[NUMBER[card] - 1]))
HAND_SIZE: Final = 8


def fits(card: Card, top: Card) -> bool:
    """One above or one below; 1 and 5 are neighbours."""
    return (NUMBER[card] - NUMBER[top]) % 5 in (1, 4)


def penalty(hand: Iterable[Card]) -> int:
    return sum(map(PENALTY.__getitem__, hand))
