"""A checked deck with its look-up tables, shared by all the games that play with an equal one."""

from functools import lru_cache

import msgspec

from dorehami.games.errors import BadOptions
from dorehami.games.life.cards import LIFESTYLES, Deck
from dorehami.games.life.deck_cards import ChoiceCard, GoalCard
from dorehami.games.life.deck_file.checks import check_deck
from dorehami.games.life.deck_file.messages import problem, quoted


class Catalogue:
    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.cards = {card.id: card for card in deck.cards}
        self.goals = {goal.id: goal for goal in deck.goals}
        self.ids = tuple(self.cards)
        self.numbers = {name: number for names in (self.cards, self.goals) for number, name in enumerate(names)}
        """The place of each card among the cards, and of each goal among the goals."""
        self.points = {style: {card.id: card.points(style) for card in deck.cards} for style in LIFESTYLES}
        self.provides = {card.id: card.provides for card in deck.cards}
        self.insurance = frozenset([card.id for card in deck.cards if card.effect == "insurance"])
        self.choice_cards = {card.id: ChoiceCard(card, deck) for card in deck.cards}
        self.goal_cards = {goal.id: GoalCard(goal) for goal in deck.goals}

    def __reduce__(self) -> tuple[object, tuple[Deck]]:
        return catalogue_of, (self.deck,)


@lru_cache(maxsize=64)
def catalogue_of(deck: Deck) -> Catalogue:
    """The deck's tables; or `BadOptions`, if it cannot be played."""
    try:
        # A deck that was built in Python has not yet had its fields' types and bounds checked.
        msgspec.json.decode(msgspec.json.encode(deck), type=Deck)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadOptions(f"The deck cannot be played: {error}") from None
    for item, column, kind, details in check_deck(deck):
        place = f" ({quoted(item.id)}, {column})" if item else ""
        raise BadOptions(f"The deck cannot be played{place}: {problem(kind, *details).message.rstrip('.')}")
    return Catalogue(deck)
