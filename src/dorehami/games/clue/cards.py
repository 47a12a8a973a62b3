"""The cards, and the three decks made of them."""

from itertools import chain
from typing import Literal, get_args

from msgspec import Struct

Suspect = Literal["scarlet", "mustard", "green", "peacock", "plum", "white"]
Weapon = Literal["rope", "candlestick", "knife", "pistol", "poison", "pestle"]
Room = Literal["kitchen", "hall", "dining_room", "lounge", "library", "courtyard", "cellar", "roof", "bathhouse"]
Card = Literal[Suspect, Weapon, Room]

Kinds = tuple[tuple[Suspect, ...], tuple[Weapon, ...], tuple[Room, ...]]

GRAND: Kinds = (get_args(Suspect), get_args(Weapon), get_args(Room))
ADVANCED: Kinds = (GRAND[0], GRAND[1][:4], GRAND[2][:5])
BASIC: Kinds = (GRAND[0], GRAND[1][:3], GRAND[2][:3])

PLACE: dict[Card, int] = {card: place for place, card in enumerate(get_args(Card))}
"""The order of a case file, in which hands and questions are kept."""


class Crime(Struct, frozen=True, gc=False):
    """One card of each kind: the hidden ones, or somebody's guess at them."""

    suspect: Suspect
    weapon: Weapon
    room: Room

    @property
    def cards(self) -> tuple[Card, Card, Card]:
        return self.suspect, self.weapon, self.room


def cards_of(kinds: Kinds) -> tuple[Card, ...]:
    return tuple(chain[Card](*kinds))


def in_order(cards: list[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=PLACE.__getitem__))
