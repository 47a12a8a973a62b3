"""The default deck as rows, and ways to save them."""

import csv
import io

import pytest
from msgspec import structs

import dorehami
from dorehami.games.life import read_deck, write_deck
from dorehami.games.life.deck_file import default_deck

DECK = default_deck()
TEXT = write_deck().decode("utf-8-sig")
ROWS = list(csv.reader(io.StringIO(TEXT)))
ROW_OF = {row[1]: number for number, row in enumerate(ROWS, 1)}


def saved(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode()


def edited_rows(*changes):
    rows = [row.copy() for row in ROWS]
    for card, column, value in changes:
        rows[ROW_OF[card] - 1][ROWS[0].index(column)] = value
    return rows


def edited(*changes):
    return saved(edited_rows(*changes))


def problems_of(content):
    with pytest.raises(dorehami.BadDeck) as refused:
        read_deck(content)
    return refused.value.problems


def with_title(title):
    return structs.replace(DECK, cards=(structs.replace(DECK.cards[0], title_en=title), *DECK.cards[1:]))
