"""Checking the games of a stranger's file. Each record is played again, and its result is taken from that."""

import zlib
from collections.abc import Collection

import msgspec
from msgspec import Struct

from dorehami.family.file import limits
from dorehami.family.file.lines import FiledGame
from dorehami.family.file.unpacking import Batch, bad_file, cleaned, decode_line
from dorehami.family.memory.results import GameResult, given_up_seats, outcome_of
from dorehami.games.contract import AnyGame
from dorehami.games.errors import BadRecord
from dorehami.games.history import Played
from dorehami.games.records import read_record, replay
from dorehami.games.registry import GAMES, game_class
from dorehami.protocol.messages import Player
from dorehami.protocol.refusals import Refusal
from dorehami.table.saved.finished import Kept
from dorehami.table.saved.letters import Guessed


class CheckedGame(Struct):
    result: GameResult
    """It has no review yet."""
    cards: dict[int, bytes] = {}
    content: bytes | None = None
    """The finished game, as a store keeps it."""


def check_games(batch: Batch, wanted: Collection[str], members: Collection[str]) -> bytes:
    """For `checked_games`. They are packed, since a large family's would not all fit in a phone's memory.

    This is work for a worker process.
    """
    games = [
        _checked(decode_line(line, number, FiledGame), number, members)
        for game_id, (number, line) in zip(batch.ids, batch.lines(), strict=True)
        if game_id in wanted
    ]
    return zlib.compress(msgspec.msgpack.encode(games), 1)


def checked_games(packed: bytes) -> list[CheckedGame]:
    return msgspec.msgpack.decode(zlib.decompress(packed), type=list[CheckedGame])


def _checked(filed: FiledGame, line: int, known: Collection[str]) -> CheckedGame:
    if filed.game not in GAMES:
        raise bad_file(f"This release has only the games {', '.join(GAMES)}.", line)
    if len(filed.seats) not in game_class(filed.game).player_counts:
        raise bad_file(f"{filed.game} is not for {len(filed.seats)} players.", line)
    members = [seat.member for seat in filed.seats]
    guesses = tuple([Guessed(guess.member, guess.points) for guess in filed.guesses])
    if any(member not in known for member in [*filter(None, members), *(guess.relative for guess in guesses)]):
        raise bad_file("The game names someone who is not in the family.", line)
    players = tuple(
        Player(number, cleaned(seat.name, line), seat.portrait, seat.bot, seat.left)
        for number, seat in enumerate(filed.seats)
    )
    if not filed.record:
        seats = given_up_seats(players, members, {number for number, seat in enumerate(filed.seats) if seat.quit})
        return CheckedGame(GameResult(filed.id, filed.date, filed.game, seats, given_up=True, guesses=guesses))
    game = _replayed(filed, line)
    outcome = outcome_of(game, players, members, filed.stood_in)
    result = GameResult(filed.id, filed.date, filed.game, outcome.seats, guesses=guesses)
    kept = Kept(players, game.record(), sorted(set(filed.stood_in)), filed.serial)
    return CheckedGame(result, outcome.cards, msgspec.json.encode(kept))


def _replayed(filed: FiledGame, line: int) -> AnyGame:
    try:
        record = read_record(bytes(filed.record))
        if len(record.history) > limits.RECORD_ENTRIES:
            raise Refusal("too_large", f"A record in a family's file may have {limits.RECORD_ENTRIES:,} entries.")
        if (record.game, record.players) != (filed.game, len(filed.seats)):
            raise bad_file("The record is of another game, or of another number of players.", line)
        game = replay(record)
    except BadRecord as error:
        raise bad_file(str(error), line) from None
    if not game.is_over:
        raise bad_file("The game is not finished.", line)
    history = game.history
    if not all(0 <= place < len(history) and isinstance(history[place], Played) for place in filed.stood_in):
        raise bad_file("A stand-in is said to have made a move that is not in the record.", line)
    return game
