"""Live games that may never end, as when their players all close the page.

They may come back, so such a game does not count while its table exists. Once that has expired nobody can finish it,
and it is given up. If it ends before then, its table says so. Either way it counts once.
"""

import msgspec

from dorehami.family.visit import Visit
from dorehami.games.errors import BadRecord
from dorehami.table.saved.letters import GameClosed, GameLeftOpen
from dorehami.table.saved.state import read_state

UNFINISHED = "unfinished/"
CHECK_SECONDS = 86400
AT_ONCE = 100
"""Those behind them wait until these have expired."""


def take_letter(visit: Visit, letter: GameLeftOpen | GameClosed) -> None:
    if isinstance(letter, GameClosed):
        visit.drop(UNFINISHED + letter.id)
    else:
        visit.put(UNFINISHED + letter.given_up.id, msgspec.json.encode(letter))
        visit.family.check_unfinished_at = visit.family.check_unfinished_at or visit.date


def is_due(visit: Visit) -> bool:
    return visit.family.check_unfinished_at is not None and visit.family.check_unfinished_at <= visit.date


async def take_expired(visit: Visit) -> list[tuple[str, bytes]]:
    """The letters, with their ids, that give up the games whose tables are gone. No other letter may be unread."""
    found, expired = await visit.scan(UNFINISHED, AT_ONCE), []
    for key, content in found:
        try:
            letter = msgspec.json.decode(content, type=GameLeftOpen)
        except (msgspec.DecodeError, UnicodeError):
            continue
        if await _is_gone(visit, letter):
            visit.drop(key)
            expired.append((letter.given_up.id, msgspec.json.encode(letter.given_up)))
    visit.family.check_unfinished_at = visit.date + CHECK_SECONDS if found else None
    return expired


async def _is_gone(visit: Visit, letter: GameLeftOpen) -> bool:
    """Its code may have been given out again. A table that cannot be read may be a later release's."""
    if (stored := await visit.world.table_state(letter.code)) is None:
        return True
    try:
        tie = read_state(stored).family
    except (msgspec.DecodeError, UnicodeError, BadRecord):
        return False
    return tie is None or tie.deal_id(letter.number) != letter.given_up.id
