"""What a player can do."""

from functools import cache
from itertools import combinations, product

from msgspec.structs import force_setattr

from dorehami.games.clue.cards import PLACE, Card, Crime, Kinds, Room, Suspect, Weapon, cards_of
from dorehami.games.contract import Move


class Ask(Move, frozen=True, tag="ask"):
    """Ask about two different cards, in either order."""

    cards: tuple[Card, Card]

    def __post_init__(self) -> None:
        force_setattr(self, "cards", tuple(sorted(self.cards, key=lambda card: PLACE.get(card, -1))))


class Show(Move, frozen=True, tag="show"):
    card: Card


class EndTurn(Move, frozen=True, tag="end_turn"):
    """Make no accusation after one's question, under `accuse_after_asking`."""


class Announce(Move, frozen=True, tag="announce"):
    """Say that one will accuse. There is no way back."""


class Join(Move, frozen=True, tag="join"):
    joins: bool


class Accuse(Move, frozen=True, tag="accuse"):
    suspect: Suspect
    weapon: Weapon
    room: Room

    @property
    def crime(self) -> Crime:
        return Crime(self.suspect, self.weapon, self.room)


ClueMove = Ask | Show | EndTurn | Announce | Join | Accuse

ANNOUNCE = Announce()
END_TURN = EndTurn()
JOIN = Join(True)
DECLINE = Join(False)
SHOWS = {card: Show(card) for card in PLACE}


@cache
def asks(kinds: Kinds) -> tuple[Ask, ...]:
    return tuple(map(Ask, combinations(cards_of(kinds), 2)))


@cache
def accusations(kinds: Kinds) -> tuple[Accuse, ...]:
    return tuple(Accuse(*cards) for cards in product(*kinds))
