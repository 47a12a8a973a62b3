"""The papers of a family's memory.

Results and album entries are written once, with the ids that members had then. The ledger is made from the results,
with today's ids, and can always be made again.
"""

from collections.abc import AsyncIterator
from typing import TypeVar

import msgspec

from dorehami.family.visit import Visit
from dorehami.protocol.memory import Season
from dorehami.protocol.refusals import Refusal

T = TypeVar("T")

OVERVIEW = "ledger/overview"
ALBUM = "album/"
"""Then an entry's place: its result's order, a dot, and its seat."""


def counted(game_id: str) -> str:
    """It marks a result as counted, whatever its date."""
    return f"counted/{game_id}"


def results(game: str | None) -> str:
    """Then a result's order. Each is stored twice, so that one game's can be listed alone."""
    return "results/" if game is None else f"results-of/{game}/"


def album_of(member: str) -> str:
    """Then an entry's place, which is also its content."""
    return f"album-of/{member}/"


def board(game: str | None, season: Season | None) -> str:
    return f"ledger/board/{game or ''}/{'' if season is None else f'{season.year}-{season.quarter}'}"


def decode(content: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(content, type=kind)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("damaged_family", f"In its memory: {error}.") from None


async def in_batches(visit: Visit, prefix: str, size: int) -> AsyncIterator[list[bytes]]:
    """All the saved papers whose keys begin so."""
    past = None
    while found := await visit.scan(prefix, size, past):
        yield [content for _, content in found]
        past = found[-1][0]
