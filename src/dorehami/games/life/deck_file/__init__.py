"""A deck as a spreadsheet, CSV or Excel: a row for each choice card and for each side of a goal card.

`csv_file` and `workbook` turn bytes into lines of cells. `sheet` finds the header and names each cell's column.
`row_reader` makes a card or a goal of each row, and `checks` says whether they make a playable deck. `reading` takes a
file through those steps, and `messages` words its problems.
"""

from dorehami.games.life.cards import Deck
from dorehami.games.life.deck_file.cells import SIZE_LIMIT
from dorehami.games.life.deck_file.reading import default_deck, first_deck, read_deck
from dorehami.games.life.deck_file.row_reader import DEFAULT_PICTURES, pictures
from dorehami.games.life.deck_file.writing import write_deck
from dorehami.games.optional_parts import FileFormat

__all__ = ["DEFAULT_PICTURES", "LifeDeckFormat", "default_deck", "first_deck", "pictures", "read_deck", "write_deck"]


class LifeDeckFormat:
    size_limit = SIZE_LIMIT

    def default(self) -> Deck:
        return default_deck()

    def read(self, content: bytes) -> Deck:
        return read_deck(bytes(content))

    def write(self, deck: Deck, format: FileFormat = "csv") -> bytes:
        return write_deck(deck, format)
