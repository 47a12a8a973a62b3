"""Writing a family's file. The same family gives the same bytes."""

import logging
import zlib
from collections.abc import Sequence

import msgspec
from msgspec import Raw

from dorehami.family.file.lines import FORMAT, VERSION, FiledGame, FiledGuess, FiledMember, FiledSeat, Heading
from dorehami.family.memory import papers
from dorehami.family.memory.counting import settled_ledger
from dorehami.family.memory.results import GameResult
from dorehami.family.visit import Outdated, Visit
from dorehami.protocol.refusals import Refusal
from dorehami.table.saved.finished import Kept

GAMES_AT_ONCE = 200
_GZIP = 16 + zlib.MAX_WBITS

_log = logging.getLogger("dorehami")


async def write_file(visit: Visit, customs: object) -> bytes:
    """`customs` are the family's decks and settings, as anything that can be JSON. This may save the visit."""
    family, parts, listed, written = visit.family, [], 0, 0
    # One game after another, since records that repeat a deck pack far smaller side by side.
    for game in sorted((await settled_ledger(visit)).overview.played):
        async for batch in papers.in_batches(visit, papers.results(game), GAMES_AT_ONCE):
            results = [papers.decode(content, GameResult) for content in batch]
            contents = [await _finished_game(visit, result) for result in results]
            part, lines = await visit.world.work(_packed_games, results, contents)
            parts.append(part)
            listed, written = listed + len(results), written + lines
    if listed > family.summary.games:
        # A game has ended meanwhile, and may name a member whom this head lacks.
        raise Outdated
    if written < listed:
        _log.warning(
            "%d of a family's finished games are missing or damaged, and are not in its file.", listed - written
        )
    members = [FiledMember(each.id, each.name, each.portrait, each.has_left) for each in family.members.values()]
    heading = Heading(FORMAT, VERSION, family.origin, family.name, members, family.merged, customs, written)
    return b"".join([_packed([heading]), *parts])


async def _finished_game(visit: Visit, result: GameResult) -> bytes | None:
    try:
        return None if result.review is None else await visit.world.finished_game(result.review)
    except Refusal as refusal:
        if refusal.reason != "damaged_table":
            raise
        return None


def _packed_games(results: Sequence[GameResult], contents: Sequence[bytes | None]) -> tuple[bytes, int]:
    filed = [game for game in map(_filed, results, contents) if game is not None]
    return _packed(filed), len(filed)


def _filed(result: GameResult, content: bytes | None) -> FiledGame | None:
    seats = [FiledSeat(seat.name, seat.portrait, seat.member, seat.bot, quit=seat.quit) for seat in result.seats]
    guesses = [FiledGuess(guess.relative, guess.points) for guess in result.guesses]
    if result.given_up:
        return FiledGame(result.id, result.date, result.game, seats, guesses)
    try:
        kept = msgspec.json.decode(content or b"", type=Kept)
    except (msgspec.DecodeError, UnicodeError):
        return None
    for seat, player in zip(seats, kept.players, strict=True):
        seat.left = player.left
    record = Raw(msgspec.json.encode(kept.record, order="deterministic"))
    return FiledGame(result.id, result.date, result.game, seats, guesses, kept.serial, kept.stood_in, record)


def _packed(lines: Sequence[Heading | FiledGame]) -> bytes:
    """One gzip member. Any number of them in a row are one gzip file."""
    return zlib.compress(msgspec.json.Encoder(order="deterministic").encode_lines(lines), wbits=_GZIP)
