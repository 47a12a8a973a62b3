"""What happens at the table. An event is public unless its docstring says who is told."""

from typing import Literal

from msgspec import Struct

from dorehami.games.contract import Event
from dorehami.games.moth.cards import Card

DrawCause = Literal["turn", "ant", "wrong_call", "caught"]
GiftCause = Literal["spider", "mosquito", "caught"]
RaceKind = Literal["mosquito", "cockroach"]
Ending = Literal["empty_hand", "blocked", "laps"]


class Dealt(Event, frozen=True, tag="dealt"):
    round: int
    guard: int
    top: Card


class CardPlayed(Event, frozen=True, tag="played"):
    seat: int
    card: Card


class Drew(Event, frozen=True, tag="drew"):
    seat: int
    cause: DrawCause


class NothingToDraw(Event, frozen=True, tag="nothing_to_draw"):
    """After a wrong call, this costs the guard a point."""

    seat: int
    cause: DrawCause


class Refilled(Event, frozen=True, tag="refilled"):
    """The played cards, all but the top one, became the draw pile."""

    cards: int


class Gave(Event, frozen=True, tag="gave"):
    seat: int
    to: int
    cause: GiftCause


class Received(Event, frozen=True, tag="received"):
    """The face of the card in the `drew` or `gave` just before. Told to those who held it."""

    seat: int
    card: Card
    giver: int | None


class Kept(Event, frozen=True, tag="kept"):
    seat: int


class Promised(Event, frozen=True, tag="promised"):
    """The seat has chosen its gift for the slowest. The gifts land together."""

    seat: int


class TurnEnded(Event, frozen=True, tag="turn_ended"):
    seat: int
    missing: int
    """The cards by which the hand now shows itself smaller: they were slipped."""


class RaceOpened(Event, frozen=True, tag="race_opened"):
    kind: RaceKind


class Slapped(Event, frozen=True, tag="slapped"):
    seat: int


class Threw(Event, frozen=True, tag="threw"):
    """Told to the thrower."""

    seat: int
    card: Card


class RaceClosed(Event, frozen=True, tag="race_closed"):
    """No more entries, while a call holds up the outcome."""


class RaceTime(Struct, frozen=True, gc=False):
    seat: int
    ms: int | None
    """None did not slap."""


class RaceSettled(Event, frozen=True, tag="race_settled"):
    kind: RaceKind
    times: tuple[RaceTime, ...]
    """Quickest first."""
    seat: int | None
    """The slowest to slap, or the first to throw; None if nobody threw."""
    card: Card | None
    """The thrown card, which is now on top."""
    by_lot: bool


class Watched(Event, frozen=True, tag="watched"):
    """The magnifier is now on this seat. Told to the guard."""

    seat: int


class MagnifierSeen(Event, frozen=True, tag="magnifier_seen"):
    """The magnifier moved to this seat a moment ago."""

    seat: int


class Reached(Event, frozen=True, tag="reached"):
    """A slip, or without a card a feint. Told to the one who reaches."""

    seat: int
    card: Card | None


class ReachEnded(Event, frozen=True, tag="reach_ended"):
    """With a card, that card has vanished. Told to the one who reached."""

    seat: int
    card: Card | None


class SlipReturned(Event, frozen=True, tag="slip_returned"):
    """Told to the one who slipped."""

    seat: int
    card: Card


class Dipped(Event, frozen=True, tag="dipped"):
    """A hand dips under the magnifier. Told to the guard."""

    seat: int


class DipEnded(Event, frozen=True, tag="dip_ended"):
    """Told to the guard."""

    seat: int


class Called(Event, frozen=True, tag="called"):
    guard: int
    seat: int
    card: Card | None
    """The card that the cheat was caught with and takes back, or None for a wrong call."""


class GuardChanged(Event, frozen=True, tag="guard_changed"):
    seat: int


class PauseEnded(Event, frozen=True, tag="pause_ended"):
    allows: Literal["reach", "call"]


class RoundScore(Struct, frozen=True, gc=False):
    """How one player's round ended. `points` is the penalty of `hand`, plus `fines`."""

    hand: tuple[Card, ...]
    got_away_with: tuple[Card, ...]
    fines: int
    points: int
    times_caught: int
    right_calls: int
    wrong_calls: int


class Escape(Struct, frozen=True, gc=False):
    """A slip that got away."""

    seat: int
    card: Card
    penalty: int
    guard: int
    hand_size: int
    """As the others saw it when the slip began."""
    seen: bool
    """The guard saw the hand dip."""
    watched: bool
    """The magnifier was on the player at some moment of the slip, if only after it had begun."""


class RoundEnded(Event, frozen=True, tag="round_ended"):
    round: int
    ending: Ending
    scores: tuple[RoundScore, ...]
    """By seat."""
    turns: int
    escapes: tuple[Escape, ...] = ()
    """In the order in which the cards vanished."""


MothEvent = (
    Dealt | CardPlayed | Drew | NothingToDraw | Refilled | Gave | Received | Kept | Promised | TurnEnded
    | RaceOpened | Slapped | Threw | RaceClosed | RaceSettled
    | Watched | MagnifierSeen | Reached | ReachEnded | SlipReturned | Dipped | DipEnded
    | Called | GuardChanged | PauseEnded | RoundEnded
)  # fmt: skip
