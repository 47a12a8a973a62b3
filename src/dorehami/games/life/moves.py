"""The moves, and the reasons for which one is refused."""

from typing import Literal

from msgspec import structs

from dorehami.games.contract import Move


class Play(Move, frozen=True, tag="play", omit_defaults=True):
    card: str
    pay: tuple[str, ...] = ()
    """The cards discarded for a house, in any order."""
    target: str | None = None
    """The card that an event is aimed at, in a rival's story or among the discards."""

    def __post_init__(self) -> None:
        if self.pay != ():
            structs.force_setattr(self, "pay", tuple(sorted(self.pay)))


class Draw(Move, frozen=True, tag="draw"):
    count: int


class Claim(Move, frozen=True, tag="claim"):
    goal: str


class Discard(Move, frozen=True, tag="discard"):
    cards: tuple[str, ...]

    def __post_init__(self) -> None:
        structs.force_setattr(self, "cards", tuple(sorted(self.cards)))


class Insure(Move, frozen=True, tag="insure"):
    pass


class Allow(Move, frozen=True, tag="allow"):
    pass


LifeMove = Play | Draw | Claim | Discard | Insure | Allow

Obstacle = Literal["needs_degree", "needs_house", "cannot_afford", "no_effect", "only_an_answer"]
"""The refusals that lie in a card itself, whoever's turn it is."""

REFUSALS = {
    "not_your_turn": "It is not your turn.",
    "play_or_draw": "Play a card or draw.",
    "answer_first": "An event is waiting for its answers.",
    "discard_first": "Cards must be discarded first.",
    "claim_first": "You have reached a goal: take it first.",
    "not_in_hand": "That card is not in your hand.",
    "needs_degree": "That career needs a degree in your story first.",
    "needs_house": "That improvement needs a house in your story first.",
    "cannot_afford": "You have too few other cards to pay for that house.",
    "no_effect": "That event would have no effect now.",
    "only_an_answer": "Insurance is played only in answer to an event against you.",
    "wrong_payment": "Pay exactly the card's cost, with other cards from your hand.",
    "wrong_target": "That card cannot be aimed that way.",
    "over_salary": "Draw from one card up to your salary.",
    "too_few_left": "The draw pile does not have that many cards.",
    "no_such_goal": "That goal is not in the middle.",
    "goal_out_of_reach": "Your story lacks some of that goal's icons.",
    "wrong_discard": "Discard exactly as many different cards as you owe.",
    "not_asked": "Nothing is being asked of you.",
    "already_answered": "You have answered already.",
    "no_insurance": "You hold no Insurance.",
}
