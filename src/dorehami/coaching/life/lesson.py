"""A first game of eight turns, on twenty cards of the default deck and goals that ask for less."""

from collections.abc import Sequence

from msgspec import structs

from dorehami.bots.life.pace import PacedBot
from dorehami.games.chance import Chance
from dorehami.games.contract import Move
from dorehami.games.life import Allow, Claim, Deck, Draw, Insure, Life, LifeOptions, LifeView, Play
from dorehami.games.life.cards import LIFESTYLES
from dorehami.games.life.catalogue import catalogue_of
from dorehami.games.life.deck_file import default_deck

LEARNER = ("persian-cat", "university", "doctor")
PARTNER = ("damavand", "mynah", "evil-eye")
PILE = (
    *("chalus-road", "goldfish", "insurance-1", "gilan-cottage", "kebab-smell", "dizin", "wedding", "baker"),
    *("twins", "tortoise", "shiraz-courtyard", "geraniums", "bookseller", "hafez"),
)
GOALS = ("pet-lover", "self-made", "explorer", "full-table", "dream-home", "sage", "persian-garden", "good-life")

GUIDE: tuple[Move, ...] = (
    Play("persian-cat"),
    Play("university"),
    Play("doctor"),
    Draw(3),
    Insure(),
    Play("goldfish"),
    Draw(3),
    Play("gilan-cottage", pay=("dizin",)),
    Play("kebab-smell", target="mynah"),
    Claim("pet-lover"),
)
"""The learner's moves, as the client's guide asks for them."""

PARTNERS_TURNS: dict[int, Move] = {
    2: Play("damavand"),
    4: Play("mynah"),
    6: Draw(1),
    8: Play("evil-eye", target="doctor"),
}


def deal() -> Life:
    whole = catalogue_of(default_deck())
    cards = tuple(whole.cards[name] for name in (*LEARNER, *PARTNER, *PILE))
    first, *others = (whole.goals[name] for name in GOALS)
    deck = Deck(cards, (first, *(structs.replace(goal, icons=goal.icons[:2], icons_for_two=()) for goal in others)))
    # The lifestyles, the cards and the goal cards stay in order, and both goals lie on their first side.
    orders = [tuple(range(count)) for count in (len(LIFESTYLES), len(cards), len(GOALS) // 2)]
    return Life(2, LifeOptions(starter=0, deck=deck, insurance_seconds=10), chance=Chance(0, [*orders, 0, 0]))


class Partner(PacedBot):
    """Follows its part while the learner does. It plays no other event, and insures nothing."""

    def choose(self, view: LifeView, legal_moves: Sequence[Move]) -> Move | None:
        for move in (PARTNERS_TURNS.get(view.turn_number), Allow()):
            if move in legal_moves:
                return move
        cards = catalogue_of(view.options.deck).cards
        plays = [move for move in legal_moves if isinstance(move, Play) and cards[move.card].effect is None]
        return next(iter(plays or legal_moves), None)
