"""From a deck to a file."""

from msgspec import structs

from dorehami.games.life.cards import Card, Deck, Goal
from dorehami.games.life.deck_file.reading import default_deck
from dorehami.games.life.deck_file.sheet import write_sheet
from dorehami.games.life.deck_file.vocabulary import (
    COLUMNS,
)
from dorehami.games.optional_parts import FileFormat


def write_deck(deck: Deck | None = None, format: FileFormat = "csv") -> bytes:
    """A deck, or the default one, as the content of a CSV file or, with the format "xlsx", of an Excel workbook."""
    deck = deck or default_deck()
    items: tuple[Card | Goal, ...] = (*deck.cards, *deck.goals)
    return write_sheet([COLUMNS, *([_cell(item, column) for column in COLUMNS] for item in items)], format)


def _cell(item: Card | Goal, column: str) -> str | int:
    value: str | int | tuple[str, ...] | None = ({"type": "goal"} | structs.asdict(item)).get(column)
    if isinstance(value, tuple):
        return " ".join(value)
    if value is True:
        return "yes"
    is_required = isinstance(item, Card) and (item.type, column) in (("career", "salary"), ("house", "cost"))
    return value or (0 if is_required else "")
