"""What a table stores of its side tables. Their people are the table's own, so a side holds only its game."""

import msgspec
from msgspec import Raw, Struct

from dorehami.protocol.guesses import Guess
from dorehami.protocol.messages import MatchInfo, Player


class Side(Struct, frozen=True, omit_defaults=True):
    match: MatchInfo
    """Its number is the side's id."""
    paused_by: int | None = None
    skipping: bool = False
    guesses: tuple[Guess, ...] = ()
    winners: tuple[Player, ...] = ()
    given_up_by: Player | None = None

    @property
    def playing(self) -> bool:
        return self.match.review is None and self.given_up_by is None


class Split(Struct, frozen=True):
    sides: tuple[Side, ...] = ()
    """Of the last deal, until the table plays as one again."""
    met: tuple[tuple[int, ...], ...] = ()
    """The people of each of the latest side tables, oldest first."""


class _SharedPage(Struct):
    sides: dict[int, Raw]
    """By id, a page of each side whose game went on in this commit."""


def join_pages(pages: dict[int, bytes]) -> bytes:
    return msgspec.json.encode(_SharedPage({side: Raw(page) for side, page in pages.items()}))


def part_pages(log: list[bytes]) -> dict[int, list[bytes]]:
    """The log of each side, by its id."""
    logs: dict[int, list[bytes]] = {}
    for shared in log:
        for side, page in msgspec.json.decode(shared, type=_SharedPage).sides.items():
            logs.setdefault(side, []).append(bytes(page))
    return logs
