"""What the players are told. Only `Saw` and `Peeked` are private."""

from dorehami.games.clue.cards import Card, Crime
from dorehami.games.clue.view import Accusation, Ending
from dorehami.games.contract import Event


class TurnBegan(Event, frozen=True, tag="turn_began"):
    seat: int


class Asked(Event, frozen=True, tag="asked"):
    seat: int
    cards: tuple[Card, Card]


class Passed(Event, frozen=True, tag="passed"):
    seat: int


class Unanswered(Event, frozen=True, tag="unanswered"):
    """Everyone has passed on this seat's question."""

    seat: int


class Showed(Event, frozen=True, tag="showed"):
    """A card went face down from `seat` to `to`, and back."""

    seat: int
    to: int


class Saw(Event, frozen=True, tag="saw"):
    """The face of that card, for those two."""

    seat: int
    to: int
    card: Card


class AccusationAnnounced(Event, frozen=True, tag="announced"):
    seat: int


class Decided(Event, frozen=True, tag="decided"):
    """A seat has decided whether to join; which way is not yet told."""

    seat: int


class Gathered(Event, frozen=True, tag="gathered"):
    """All have decided, and these accuse, in this order."""

    accusers: tuple[int, ...]


class Named(Event, frozen=True, tag="named"):
    """A seat has laid its accusation face down."""

    seat: int


class Peeked(Event, frozen=True, tag="peeked"):
    """A lone accuser looks at the crime, and finds the accusation wrong."""

    seat: int
    named: Crime
    crime: Crime


class WentOut(Event, frozen=True, tag="went_out"):
    seat: int


class Revealed(Event, frozen=True, tag="revealed"):
    """The game ends: the crime is turned over, with the accusations that everyone may see."""

    crime: Crime
    accusations: tuple[Accusation, ...]
    winner: int | None
    ending: Ending


ClueEvent = (
    TurnBegan
    | Asked
    | Passed
    | Unanswered
    | Showed
    | Saw
    | AccusationAnnounced
    | Decided
    | Gathered
    | Named
    | Peeked
    | WentOut
    | Revealed
)
