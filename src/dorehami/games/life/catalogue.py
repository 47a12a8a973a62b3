"""A checked deck with its look-up tables, shared by all the games that play with an equal one."""

from collections.abc import Iterable
from functools import lru_cache
from typing import get_args

import msgspec

from dorehami.games.errors import BadOptions
from dorehami.games.life.cards import LIFESTYLES, Card, Deck, Icon, Need
from dorehami.games.life.faults import deck_faults
from dorehami.games.life.icon_counts import counted, fields_of, shortfall
from dorehami.games.life.moves import Claim, Play
from dorehami.games.life.problems import problem, quoted


class Catalogue:
    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.cards = {card.id: card for card in deck.cards}
        self.goals = {goal.id: goal for goal in deck.goals}
        self.ids = tuple(self.cards)
        self.numbers = {name: number for names in (self.cards, self.goals) for number, name in enumerate(names)}
        """The place of each card among the cards, and of each goal among the goals."""
        self.salaries = {card.id: card.salary for card in deck.cards}
        self.points = {style: {card.id: card.points(style) for card in deck.cards} for style in LIFESTYLES}
        self.icons = {name: counted(item.icons) for items in (self.cards, self.goals) for name, item in items.items()}
        self.provides = {card.id: card.provides for card in deck.cards}
        self.providers = {need: self._those(c for c in deck.cards if c.provides == need) for need in get_args(Need)}
        self.touched = {
            event.id: self._those(filter(event.touches, deck.cards)) for event in deck.cards if event.effect
        }
        self.insurance = self._those(card for card in deck.cards if card.effect == "insurance")
        self.aimed = {
            name: {aim: Play(name, (), aim) for aim in aims}
            for name, aims in self.touched.items()
            if self.cards[name].is_aimed
        }
        self.free_plays = {
            card.id: Play(card.id) for card in deck.cards if not (card.cost or card.needs or card.effect)
        }
        """The cards that nothing can keep from being played, which are most."""
        self.claims = {name: Claim(name) for name in self.goals}
        self._goal_fields = {goal.id: fields_of(goal.icons) for goal in deck.goals}

    def missing(self, goal: str, icons: int) -> tuple[Icon, ...]:
        """The icons of the goal that a story with these lacks."""
        return shortfall(icons & self._goal_fields[goal], self.icons[goal])

    @staticmethod
    def _those(cards: Iterable[Card]) -> frozenset[str]:
        return frozenset(card.id for card in cards)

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
    for item, column, kind, details in deck_faults(deck):
        place = f" ({quoted(item.id)}, {column})" if item else ""
        raise BadOptions(f"The deck cannot be played{place}: {problem(kind, *details).message.rstrip('.')}")
    return Catalogue(deck)
