"""What makes a deck playable. Every deck passes here, whether it came as a spreadsheet or as JSON."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from dorehami.games.life.cards import (
    DISCARD_PILE_EFFECTS,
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
# These would reverse the text around a title, or break its line.
LAYOUT_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\u2028\u2029")


class FailedCheck(NamedTuple):
    """`kind` names a message in `messages`, and `details` fill its blanks."""

    item: Card | Goal | None
    column: str | None
    kind: str
    details: tuple[object, ...] = ()


def check_deck(deck: Deck) -> Iterator[FailedCheck]:
    """Every check that the deck fails. Its fields must already be of the right types and within bounds."""
    items: tuple[Card | Goal, ...] = (*deck.cards, *deck.goals)
    for item in items:
        yield from check_item(item)
    yield from check_ids(items)
    yield from check_whole_deck(deck)


def check_item(item: Card | Goal) -> Iterator[FailedCheck]:
    for column, name in (("id", item.id), ("picture", item.picture)):
        if not NAME.fullmatch(name):
            yield FailedCheck(item, column, "bad_name", (name,))
    for column, title in (("title_fa", item.title_fa), ("title_en", item.title_en)):
        if not title.strip():
            yield FailedCheck(item, column, "empty")
        elif any(letter in LAYOUT_CONTROLS or unicodedata.category(letter) in ("Cc", "Cs") for letter in title):
            yield FailedCheck(item, column, "control_character")
    if isinstance(item, Card):
        yield from _check_card(item)
    elif not item.icons:
        yield FailedCheck(item, "icons", "empty")


def check_ids(items: tuple[Card | Goal, ...]) -> Iterator[FailedCheck]:
    seen = set()
    for item in items:
        if item.id in seen:
            yield FailedCheck(item, "id", "repeated_id", (item.id,))
        seen.add(item.id)


def check_whole_deck(deck: Deck) -> Iterator[FailedCheck]:
    if not FEWEST_CARDS <= len(deck.cards) <= MOST_CARDS:
        yield FailedCheck(None, None, "card_count", (len(deck.cards), FEWEST_CARDS, MOST_CARDS))
    if not FEWEST_GOALS <= len(deck.goals) <= MOST_GOALS or len(deck.goals) % 2:
        yield FailedCheck(None, None, "goal_count", (len(deck.goals), FEWEST_GOALS, MOST_GOALS))
    provided = {card.provides for card in deck.cards if card.needs is None}
    supply = Counter(icon for card in deck.cards for icon in card.icons)
    for card in deck.cards:
        if card.needs and card.needs not in provided:
            yield FailedCheck(card, "needs", f"no_{card.needs}")
        if card.affects and not supply[card.affects]:
            yield FailedCheck(card, "affects", "affects_nothing", (card.affects,))
    for goal in deck.goals:
        for column, icons in (("icons", goal.icons), ("icons_for_two", goal.icons_for_two)):
            for icon, count in Counter(icons).items():
                if count > supply[icon]:
                    yield FailedCheck(goal, column, "out_of_reach", (count, icon, supply[icon]))


def _check_card(card: Card) -> Iterator[FailedCheck]:
    is_event = card.type == "event"
    misplaced = {
        "icons": card.icons and is_event,
        "salary": card.salary and card.type != "career",
        "cost": card.cost and card.type != "house",
        "needs": card.needs and (card.type, card.needs) not in (("career", "degree"), ("house", "house")),
        "effect": card.effect and not is_event,
        "affects": card.affects and card.effect not in (*STORY_EFFECTS, *DISCARD_PILE_EFFECTS),
        "everyone": card.everyone and card.effect not in STORY_EFFECTS,
    }
    yield from (FailedCheck(card, column, f"misplaced_{column}") for column, is_wrong in misplaced.items() if is_wrong)
    if is_event and card.effect is None:
        yield FailedCheck(card, "effect", "empty")
