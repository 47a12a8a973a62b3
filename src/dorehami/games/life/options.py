"""How a game of Life is set up."""

from functools import lru_cache
from typing import Annotated

from msgspec import Meta, field, structs

from dorehami.games.contract import Options
from dorehami.games.errors import BadOptions
from dorehami.games.life.cards import Deck
from dorehami.games.life.catalogue import catalogue_of
from dorehami.games.life.deck_file import default_deck


class LifeOptions(Options, frozen=True, kw_only=True):
    deck: Deck = field(default_factory=default_deck)
    insurance_seconds: Annotated[float, Meta(ge=1, le=60)] = 4.0
    """How long the targets of an event have to answer it."""

    def __post_init__(self) -> None:
        # Options pass here however they were made, so no deck goes unchecked and equal decks become one object.
        try:
            structs.force_setattr(self, "deck", catalogue_of(self.deck).deck)
        except TypeError as error:
            raise BadOptions(f"The deck cannot be played: it must be made of tuples ({error})") from None


@lru_cache(maxsize=64)
def for_two(options: LifeOptions) -> LifeOptions:
    """With the goals as they are at a table of two, so that no view, bot or record has two kinds to tell apart."""
    return structs.replace(options, deck=options.deck.for_two())
