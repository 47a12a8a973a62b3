"""What makes a deck playable. Every deck passes here, whether it came as a spreadsheet or as JSON."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from dorehami.games.life.cards import (
    FEWEST_CARDS,
    FEWEST_GOALS,
    MOST_CARDS,
    MOST_GOALS,
    STORY_EFFECTS,
    Card,
    Deck,
    Goal,
)

NAME = re.compile(r"[a-z0-9][a-z0-9_-]*")
# These would turn the text around a title, or break its line.
TURNING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\u2028\u2029")


class Fault(NamedTuple):
    """`kind` names a message in `problems`, and `details` fill its blanks."""

    item: Card | Goal | None
    column: str | None
    kind: str
    details: tuple[object, ...] = ()


def deck_faults(deck: Deck) -> Iterator[Fault]:
    """The faults of a deck whose fields are each of the right type and within bounds."""
    items: tuple[Card | Goal, ...] = (*deck.cards, *deck.goals)
    for item in items:
        yield from item_faults(item)
    yield from repeated_ids(items)
    yield from whole_deck_faults(deck)


def item_faults(item: Card | Goal) -> Iterator[Fault]:
    for column, name in (("id", item.id), ("picture", item.picture)):
        if not NAME.fullmatch(name):
            yield Fault(item, column, "bad_name", (name,))
    for column, title in (("title_fa", item.title_fa), ("title_en", item.title_en)):
        if not title.strip():
            yield Fault(item, column, "empty")
        elif any(letter in TURNING or unicodedata.category(letter) in ("Cc", "Cs") for letter in title):
            yield Fault(item, column, "control_character")
    if isinstance(item, Card):
        yield from _card_faults(item)
    elif not item.icons:
        yield Fault(item, "icons", "empty")


def repeated_ids(items: tuple[Card | Goal, ...]) -> Iterator[Fault]:
    seen = set()
    for item in items:
        if item.id in seen:
            yield Fault(item, "id", "repeated_id", (item.id,))
        seen.add(item.id)


def whole_deck_faults(deck: Deck) -> Iterator[Fault]:
    if not FEWEST_CARDS <= len(deck.cards) <= MOST_CARDS:
        yield Fault(None, None, "card_count", (len(deck.cards), FEWEST_CARDS, MOST_CARDS))
    if not FEWEST_GOALS <= len(deck.goals) <= MOST_GOALS or len(deck.goals) % 2:
        yield Fault(None, None, "goal_count", (len(deck.goals), FEWEST_GOALS, MOST_GOALS))
    provided = {card.provides for card in deck.cards if card.needs is None}
    supply = Counter(icon for card in deck.cards for icon in card.icons)
    for card in deck.cards:
        if card.needs and card.needs not in provided:
            yield Fault(card, "needs", f"no_{card.needs}")
        if card.affects and not supply[card.affects]:
            yield Fault(card, "affects", "affects_nothing", (card.affects,))
    for goal in deck.goals:
        for column, icons in (("icons", goal.icons), ("icons_for_two", goal.icons_for_two)):
            for icon, count in Counter(icons).items():
                if count > supply[icon]:
                    yield Fault(goal, column, "out_of_reach", (count, icon, supply[icon]))


def _card_faults(card: Card) -> Iterator[Fault]:
    is_event = card.type == "event"
    misplaced = {
        "icons": card.icons and is_event,
        "salary": card.salary and card.type != "career",
        "cost": card.cost and card.type != "house",
        "needs": card.needs and (card.type, card.needs) not in (("career", "degree"), ("house", "house")),
        "effect": card.effect and not is_event,
        "affects": card.affects and card.effect not in (*STORY_EFFECTS, "recover"),
        "everyone": card.everyone and card.effect not in STORY_EFFECTS,
    }
    yield from (Fault(card, column, f"misplaced_{column}") for column, is_wrong in misplaced.items() if is_wrong)
    if is_event and card.effect is None:
        yield Fault(card, "effect", "empty")
