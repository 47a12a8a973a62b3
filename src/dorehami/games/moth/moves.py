"""The moves, and every move that can be listed as legal."""

from typing import Annotated, ClassVar

from msgspec import Meta

from dorehami.games.contract import Move, RaceEntry, Tempo
from dorehami.games.moth.cards import CARDS, MOTHS, Card

Milliseconds = Annotated[int, Meta(ge=0)]


class Play(Move, frozen=True, tag="play"):
    card: Card


class Draw(Move, frozen=True, tag="draw"):
    pass


class Give(Move, frozen=True, tag="give"):
    """After a spider, to the slowest at a mosquito, or to a cheat whom one has caught."""

    card: Card
    to: int


class Keep(Move, frozen=True, tag="keep"):
    """Declines the spider's gift."""


class Slap(RaceEntry, frozen=True, tag="slap"):
    ms: Milliseconds


class Throw(RaceEntry, frozen=True, tag="throw"):
    card: Card
    ms: Milliseconds


class Slip(Move, frozen=True, tag="slip"):
    """A reach under the table with a card."""

    tempo: ClassVar[Tempo] = "aside"
    perishable: ClassVar[bool] = True
    card: Card


class Feint(Move, frozen=True, tag="feint"):
    """A reach under the table with an empty hand."""

    tempo: ClassVar[Tempo] = "aside"
    perishable: ClassVar[bool] = True


class Watch(Move, frozen=True, tag="watch"):
    """The guard moves the magnifier."""

    tempo: ClassVar[Tempo] = "aside"
    seat: int


class Call(Move, frozen=True, tag="call"):
    """The guard says «گرفتمت!»."""

    tempo: ClassVar[Tempo] = "reflex"
    perishable: ClassVar[bool] = True
    seat: int


MothMove = Play | Draw | Give | Keep | Slap | Throw | Slip | Feint | Watch | Call

MOST_PLAYERS = 5
DRAW = Draw()
KEEP = Keep()
SLAP = Slap(0)
FEINT = Feint()
PLAYS = {card: Play(card) for card in CARDS}
THROWS = {card: Throw(card, 0) for card in CARDS if card not in MOTHS}
SLIPS = {card: Slip(card) for card in CARDS}
GIVES = [{card: Give(card, seat) for card in CARDS if card not in MOTHS} for seat in range(MOST_PLAYERS)]
"""By receiver, and then by card."""
WATCHES = [Watch(seat) for seat in range(MOST_PLAYERS)]
CALLS = [Call(seat) for seat in range(MOST_PLAYERS)]
