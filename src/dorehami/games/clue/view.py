"""What one seat knows."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from dorehami.games.clue.cards import ADVANCED, BASIC, GRAND, Card, Crime, Kinds
from dorehami.games.contract import Options, View

Phase = Literal["ask", "show", "asked", "join", "accuse", "over"]
"""`ask`: ask or announce. `asked`: announce or end the turn, under `accuse_after_asking`. The rest await that move."""

Ending = Literal["solved", "fooled", "all_out"]
"""`fooled`: several accused together and none was right. `all_out`: each accused alone, wrongly."""


class ClueOptions(Options, frozen=True, kw_only=True):
    advanced: bool | None = None
    """The deck of 15 cards, not 12. Left out, it is for two players only; a game's own options always say."""
    accuse_after_asking: bool = False
    """A turn may hold both a question and an accusation."""
    grand: bool | UnsetType = UNSET
    """The deck of 21 cards, whatever `advanced` says. Five or six players always play it, even if this is false.

    A game's own options have it only when it is true, so the records and views of the smaller decks do not name it.
    """

    @property
    def kinds(self) -> Kinds:
        return GRAND if self.grand else ADVANCED if self.advanced else BASIC


class Question(Struct, frozen=True, gc=False):
    asker: int
    cards: tuple[Card, Card]
    passed: tuple[int, ...]
    """The seats that hold neither card, in the order in which they said so."""
    answerer: int | None
    """Who showed a card; None if all passed."""
    shown: Card | None
    """The card, for the asker and the answerer only."""


class Sighting(Struct, frozen=True, gc=False):
    """A card that was shown, and the other seat of the two that know."""

    card: Card
    seat: int


class Accusation(Struct, frozen=True, gc=False):
    seat: int
    named: Crime | None
    """None for another player's lone wrong accusation, which nobody sees."""
    right: bool


class Verdict(Struct, frozen=True, gc=False):
    """How an announcement ended."""

    after: int
    """How many questions had been answered by then."""
    accusations: tuple[Accusation, ...]
    """The announcer's, then leftward: the first right one wins."""


class ClueView(View, frozen=True, kw_only=True, tag="clue"):
    options: ClueOptions
    kinds: Kinds
    """The suspects, weapons and rooms of this game."""
    phase: Phase
    waiting: tuple[int, ...]
    """The seats that owe a move."""
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    face_up: tuple[Card, ...]
    out: tuple[int, ...]
    """The seats that accused alone and wrongly, in that order."""
    questions: tuple[Question, ...]
    """Every question that has been answered, or that all passed."""
    asking: Question | None
    """The question whose answerer is choosing a card."""
    seen: tuple[Sighting, ...]
    """The cards shown to this seat, and by whom."""
    shown: tuple[Sighting, ...]
    """The cards that this seat has shown, and to whom."""
    joins: bool | None
    """What this seat has decided, while others are still deciding."""
    accusers: tuple[int, ...]
    """Who is accusing, in order: the announcer alone until all have decided."""
    named: Crime | None
    """This seat's accusation, while others are still making theirs."""
    verdicts: tuple[Verdict, ...]
    crime: Crime | None
    """Known to a seat that is out, and to everyone at the end."""
    ending: Ending | None
