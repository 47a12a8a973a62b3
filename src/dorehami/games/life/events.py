"""What happens in a game. All but `Received` and `Answered` are public, and make up a view's log."""

from typing import Literal

from dorehami.games.contract import Event

Place = Literal["story", "hand", "discards"]


class Drew(Event, frozen=True, tag="drew"):
    """Cards went from the draw pile to a hand."""

    seat: int
    count: int


class Received(Event, frozen=True, tag="received"):
    """Which cards they were, for the seat that drew them."""

    seat: int
    cards: tuple[str, ...]


class Added(Event, frozen=True, tag="added"):
    """A card went from a hand to its story, and those paid for it to the discards."""

    seat: int
    card: str
    paid: tuple[str, ...]


class Announced(Event, frozen=True, tag="announced"):
    """An event card went from a hand to the middle. If it has targets, they are now asked about Insurance."""

    seat: int
    card: str
    targets: tuple[int, ...]
    at_stake: tuple[str, ...]
    """The cards, in stories or among the discards, that it would move."""


class Answered(Event, frozen=True, tag="answered"):
    """A target's own answer, which nobody else hears of."""

    seat: int
    insured: bool


class Cancelled(Event, frozen=True, tag="cancelled"):
    """The event card went from the middle to the discards, and so did `insurance`, from the hand of `seat`."""

    seat: int
    card: str
    insurance: str


class Resolved(Event, frozen=True, tag="resolved"):
    """The event card of `seat` went from the middle to the discards, and its effect follows."""

    seat: int
    card: str


class Moved(Event, frozen=True, tag="moved"):
    """The event card `cause` moved a card. The discards have no seat."""

    card: str
    cause: str
    source: Place
    source_seat: int | None
    destination: Place
    destination_seat: int | None


class Discarded(Event, frozen=True, tag="discarded"):
    """Cards went from a hand to the discards."""

    seat: int
    cards: tuple[str, ...]
    reason: Literal["event", "hand_limit"]


class Claimed(Event, frozen=True, tag="claimed"):
    seat: int
    goal: str


class Ended(Event, frozen=True, tag="ended"):
    reason: Literal["last_goal", "last_card"]


LogEntry = Drew | Added | Announced | Cancelled | Resolved | Moved | Discarded | Claimed | Ended
LifeEvent = LogEntry | Received | Answered
