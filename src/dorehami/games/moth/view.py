"""What one seat knows."""

from typing import Literal

from msgspec import Struct

from dorehami.games.contract import View
from dorehami.games.moth.cards import Card
from dorehami.games.moth.events import MothEvent, RoundEnded
from dorehami.games.moth.options import MothOptions

Phase = Literal["turn", "spider", "mosquito", "gifts", "cockroach", "reveal"]
"""`gifts` follows a mosquito's race. `reveal` is the end of a round, and of the game."""

Question = Literal["play", "draw", "wait", "spider", "slap", "gift", "catch"]
"""`wait`: the only card that fits is under the table. `gift` is for the slowest, and `catch` for a caught cheat."""


class WhyNot(Struct, frozen=True, gc=False, omit_defaults=True):
    """The reasons for which the rules would refuse the moves that are not legal now.

    To use a card is to give it if a gift is due, to throw it in a cockroach's race, and otherwise to play it.
    Only the guard has `watch` and `call`, and only the others have `feint`.
    """

    any_card: str | None = None
    """Why no card can be used."""
    each_card: tuple[str | None, ...] = ()
    """Without `any_card`: for each card of `hand`, why it cannot be used."""
    draw: str | None = None
    slap: str | None = None
    slip: str | None = None
    """Why no card can be slipped, or else why the pledged one cannot."""
    feint: str | None = None
    watch: str | None = None
    """Why nobody can be watched, or else why the player under the magnifier cannot."""
    call: str | None = None


class MothView(View, frozen=True, kw_only=True, tag="moth"):
    options: MothOptions
    round: int
    """Counts from 1."""
    rounds: int
    phase: Phase
    starter: int
    turns: int
    """The turns taken in this round."""
    guard: int
    top: Card
    fitting: tuple[int, ...]
    """The two numbers that fit on the top card."""
    pile: tuple[Card, ...]
    """The played cards, the top one last."""
    draw_pile: int
    hand_sizes: tuple[int, ...]
    """As they look from this seat: another's slipped card counts until that player's turn has ended."""
    scores: tuple[int, ...]
    """Penalty points so far. The lowest total wins."""

    magnifier: int | None
    """Where everyone sees it, which is where it was a moment ago."""
    caught: int | None
    """A cheat who waits for the guard's gift. Turns stop meanwhile."""
    reaches_paused: bool
    calls_paused: bool
    race_open: bool
    slapped: tuple[int, ...]
    slowest: int | None
    """Who gets the gifts, in the phase `gifts`."""
    promised: tuple[int, ...]
    """The seats that have chosen theirs."""

    asked: Question | None
    """What the table waits for from this seat."""
    why_not: WhyNot | None
    """None for a spectator."""
    hand: tuple[Card, ...]
    """All the cards held, `slipping` and `pledged` among them."""
    hand_penalty: int
    pledged: Card | None
    """A card promised as a gift, or thrown in a race that is not settled."""
    reaching: bool
    slipping: Card | None
    reaches_left: int
    slips_left: int
    vanished: tuple[Card, ...]
    """What this seat has got away with in this round."""
    watching: int | None
    """For the guard, where the magnifier really is."""
    dipping: tuple[int, ...]
    """For the guard, the seats whose hands were seen to dip and are still under the table."""
    fan: int | None = None
    """For the guard under `counting`, the cards to be seen in the hand under the magnifier."""

    log: tuple[MothEvent, ...]
    """All that this seat was told in this round."""
    past_rounds: tuple[RoundEnded, ...]
