"""Writing a family's file. The same family gives the same bytes."""

import logging
import zlib
from collections.abc import Sequence

import msgspec
from msgspec import Raw, Struct

from dorehami.family.file import limits
from dorehami.family.file.lines import FORMAT, VERSION, FiledGame, FiledGuess, FiledMember, FiledSeat, Heading
from dorehami.family.memory import papers
from dorehami.family.memory.counting import settled_ledger
from dorehami.family.memory.results import GameResult
from dorehami.family.memory.seasons import season_of
from dorehami.family.visit import Outdated, Visit
from dorehami.protocol.refusals import Refusal
from dorehami.table.saved.finished import Kept

GAMES_AT_ONCE = 200
_GZIP = 16 + zlib.MAX_WBITS
_LINE = msgspec.json.Encoder(order="deterministic")

_log = logging.getLogger("dorehami")


class _Part(Struct):
    """One gzip member. Any number of them in a row are one gzip file."""

    packed: bytes
    size: int
    """Unpacked."""
    games: int


async def write_file(visit: Visit, customs: object, year: int | None = None) -> bytes:
    """`customs` are the family's decks and settings, as anything that can be JSON. This may save the visit.

    With a Persian `year`, it has only that year's games. A file that would be too large to import is refused.
    """
    family, parts, listed, wanted = visit.family, [], 0, 0
    # One game after another, since records that repeat a deck pack far smaller side by side.
    for game in sorted((await settled_ledger(visit)).overview.played):
        async for batch in papers.in_batches(visit, papers.results(game), GAMES_AT_ONCE):
            results = [papers.decode(content, GameResult) for content in batch]
            listed += len(results)
            if results := [result for result in results if year in (None, season_of(result.date).year)]:
                wanted += len(results)
                contents = [await _finished_game(visit, result) for result in results]
                parts.append(await visit.world.work(_packed_games, results, contents))
                _require_within_limits(parts)
    if listed > family.summary.games:
        # A game has ended meanwhile, and may name a member whom this head lacks.
        raise Outdated
    written = sum(part.games for part in parts)
    if written < wanted:
        _log.warning("%d of a family's finished games are damaged or too long, and not in its file.", wanted - written)
    members = [FiledMember(each.id, each.name, each.portrait, each.has_left) for each in family.members.values()]
    heading = Heading(FORMAT, VERSION, family.origin, family.name, members, family.merged, customs, written)
    parts.insert(0, _packed([_LINE.encode(heading)], games=0))
    _require_within_limits(parts)
    return b"".join([part.packed for part in parts])


def _require_within_limits(parts: Sequence[_Part]) -> None:
    sizes = {
        f"{limits.GAMES:,} games": sum(part.games for part in parts) > limits.GAMES,
        f"{limits.FILE_BYTES // 2**20} MiB": sum(len(part.packed) for part in parts) > limits.FILE_BYTES,
        f"{limits.UNPACKED_BYTES // 2**20} MiB unpacked": sum(part.size for part in parts) > limits.UNPACKED_BYTES,
    }
    for most, is_over in sizes.items():
        if is_over:
            raise Refusal("too_large", f"A family's file may have {most}. Export one `year` at a time.")


async def _finished_game(visit: Visit, result: GameResult) -> bytes | None:
    try:
        return None if result.review is None else await visit.world.finished_game(result.review)
    except Refusal as refusal:
        if refusal.reason != "damaged_table":
            raise
        return None


def _packed_games(results: Sequence[GameResult], contents: Sequence[bytes | None]) -> _Part:
    """A game that is too long for a file is left out, or it would keep all the others from travelling."""
    lines = [_LINE.encode(game) for game in map(_filed, results, contents) if game is not None]
    lines = [line for line in lines if len(line) < limits.LINE_BYTES]
    return _packed(lines, games=len(lines))


def _filed(result: GameResult, content: bytes | None) -> FiledGame | None:
    seats = [FiledSeat(seat.name, seat.portrait, seat.member, seat.bot, quit=seat.quit) for seat in result.seats]
    guesses = [FiledGuess(guess.relative, guess.points) for guess in result.guesses]
    if result.given_up:
        return FiledGame(result.id, result.date, result.game, seats, guesses)
    try:
        kept = msgspec.json.decode(content or b"", type=Kept)
    except (msgspec.DecodeError, UnicodeError):
        return None
    if len(kept.record.history) > limits.RECORD_ENTRIES:
        return None
    for seat, player in zip(seats, kept.players, strict=True):
        seat.left = player.left
    record = Raw(msgspec.json.encode(kept.record, order="deterministic"))
    return FiledGame(result.id, result.date, result.game, seats, guesses, kept.serial, kept.stood_in, record)


def _packed(lines: Sequence[bytes], games: int) -> _Part:
    text = b"".join([line + b"\n" for line in lines])
    return _Part(zlib.compress(text, wbits=_GZIP), len(text), games)
