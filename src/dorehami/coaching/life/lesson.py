"""A first game, of eight turns for a learner who does as the guide says, and a few more for one who does not.

The client's guide goes by what the learner has yet to try, and not by the turn. Two things let it do so after any wrong
step: the pile holds spares of every card that it needs, and the partner keeps back the last goal until all is tried.
"""

from collections.abc import Sequence

from msgspec import structs

from dorehami.bots.life.pace import PacedBot
from dorehami.games.chance import Chance
from dorehami.games.contract import Move
from dorehami.games.life import Allow, Claim, Deck, Discard, Draw, Insure, Life, LifeOptions, LifeView, Play
from dorehami.games.life.cards import FIRST_HAND, LIFESTYLES, Card, Icon
from dorehami.games.life.catalogue import catalogue_of
from dorehami.games.life.deck_file import default_deck
from dorehami.games.life.events import Added, Announced, Cancelled, Drew

LEARNER = ("persian-cat", "university", "doctor")
PARTNER = ("mynah", "evil-eye", "twins")
PILE = (
    *("change-of-scene", "damavand", "kebab-smell", "insurance-1", "gilan-cottage", "goldfish", "dizin", "hafez"),
    *("camel-ride", "insurance-1", "masuleh", "kebab-smell", "pigeons", "dhow"),
    *("kandovan", "kebab-smell", "kebab-smell", "insurance-1", "tortoise", "persepolis"),
    *("kebab-smell", "tehran-flat", "goldfish", "insurance-1", "night-train"),
    *("masuleh", "pigeons", "kebab-smell", "insurance-1", "dolphins"),
    *("hormuz", "rosewater", "chalus-road", "lut-stars", "khaju-bridge", "fire-jumping"),
)
GOALS = ("pet-lover", "self-made", "full-table", "explorer", "dream-home", "sage", "persian-garden", "good-life")
IN_PLAY: dict[str, tuple[Icon, ...]] = {"pet-lover": ("pet", "pet", "pet"), "full-table": ("heart", "heart")}
"""Only the partner's twins have hearts, so the learner cannot end the game too soon by taking the partner's goal."""

GUIDE: tuple[Move, ...] = (
    Play("persian-cat"),
    Play("university"),
    Play("doctor"),
    Draw(3),
    Insure(),
    Play("kebab-smell", target="mynah"),
    Draw(3),
    Play("gilan-cottage", pay=("dizin",)),
    Play("goldfish"),
    Claim("pet-lover"),
)
"""The moves of a learner who always does as the client's guide asks."""


def deal() -> Life:
    whole = catalogue_of(default_deck())
    names = (*LEARNER, *PARTNER, *PILE)
    cards = tuple(
        structs.replace(whole.cards[name], id=f"{name}-spare-{place}" if name in names[:place] else name)
        for place, name in enumerate(names)
    )
    goals = tuple(
        structs.replace(whole.goals[name], icons=IN_PLAY.get(name, ("pet",)), icons_for_two=()) for name in GOALS
    )
    # The lifestyles, the cards and the goal cards stay in order, and both goals lie on their first side.
    orders = [tuple(range(count)) for count in (len(LIFESTYLES), len(cards), len(GOALS) // 2)]
    return Life(2, LifeOptions(starter=0, deck=Deck(cards, goals)), chance=Chance(0, [*orders, 0, 0]))


class Progress:
    """How far the learner is, from what everyone can see. The pile was never shuffled, so draws are seen too."""

    def __init__(self, view: LifeView) -> None:
        cards = catalogue_of(view.options.deck).cards
        pile = iter(view.options.deck.cards[2 * FIRST_HAND :])
        drawn: list[Card] = []
        played: list[Card] = []
        self.has_insured = False
        for entry in view.log:
            if isinstance(entry, Drew):
                taken = [next(pile) for _ in range(entry.count)]
                drawn += taken if entry.seat == 0 else []
            elif isinstance(entry, Added | Announced) and entry.seat == 0:
                played.append(cards[entry.card])
            elif isinstance(entry, Cancelled) and entry.seat == 0:
                self.has_insured = True
        self.holds_insurance = any(card.effect == "insurance" and card.id not in view.discards for card in drawn)
        self.has_house = any(card.type == "house" for card in played)
        self.has_aimed = any(card.is_aimed for card in played)


class Partner(PacedBot):
    """Attacks when the learner can answer, keeps a pet to be stolen, and otherwise marks time. It insures nothing."""

    def choose(self, view: LifeView, legal_moves: Sequence[Move]) -> Move | None:
        wishes = self._wishes(view) if view.phase == "act" else [Allow(), *self._discards(view)]
        return next((move for move in (*wishes, *legal_moves) if move in legal_moves), None)

    def _wishes(self, view: LifeView) -> list[Move]:
        learner = Progress(view)
        cards = catalogue_of(view.options.deck).cards
        wishes: list[Move] = []
        if learner.holds_insurance and not learner.has_insured:
            wishes.append(Play("evil-eye", target="doctor"))
            # A second chance for whoever let the Evil Eye through, and a first for whoever has no job to lose.
            if "evil-eye" not in view.hand or learner.has_house:
                wishes.append(Play("change-of-scene"))
        is_armed = "change-of-scene" in view.hand or ("evil-eye" in view.hand and "doctor" in view.stories[0])
        if learner.has_house and learner.has_aimed and (learner.has_insured or not is_armed):
            wishes.append(Play("twins"))
        if not any("pet" in cards[name].icons for name in view.stories[1]):
            wishes += [Play(name) for name in view.hand if "pet" in cards[name].icons]
        return [*wishes, *(Play(name) for name in view.hand if cards[name].type == "adventure"), Draw(1)]

    def _discards(self, view: LifeView) -> list[Move]:
        return [Discard((name,)) for name in view.hand if name not in (*PARTNER, "change-of-scene")]
