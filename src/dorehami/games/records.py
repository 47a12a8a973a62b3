"""Reading records, and playing them again."""

import json
from collections import deque
from collections.abc import Iterator, Mapping
from itertools import takewhile
from pathlib import PurePath
from typing import Any, SupportsIndex

import msgspec

from dorehami.games.chance import Chance
from dorehami.games.contract import AnyGame, Event
from dorehami.games.errors import BadOptions, BadRecord, IllegalMove
from dorehami.games.history import FORMAT_VERSION, Expired, Fell, Played, Record
from dorehami.games.numbers import builtin, builtin_for_json
from dorehami.games.registry import game_class

RecordLike = Record | Mapping[str, Any] | str | bytes


def to_json(thing: object) -> Any:
    """A view, move, event or record, or a list of them, as plain dicts and lists."""
    return msgspec.json.decode(msgspec.json.encode(thing, enc_hook=builtin_for_json))


def read_record(given: RecordLike) -> Record:
    """A record from its JSON form or JSON text; or `BadRecord`."""
    if isinstance(given, Record):
        return given
    if isinstance(given, PurePath) or (isinstance(given, str) and given.endswith(".json")):
        raise BadRecord("This is a file's name, not a game record. Give what is in the file, as from `read_bytes()`.")
    try:
        if isinstance(given, bytes):
            given = given.decode(json.detect_encoding(given))
        # A JSON form goes through text too, which leaves nothing in it that a file could not hold.
        plain = msgspec.json.decode(given.removeprefix("\ufeff")) if isinstance(given, str) else to_json(given)
        version = plain.get("version") if isinstance(plain, dict) else None
        if not isinstance(version, int) or 1 <= version <= FORMAT_VERSION:
            return msgspec.convert(plain, Record)
    except (msgspec.MsgspecError, ValueError, TypeError, OverflowError, RecursionError) as error:
        raise BadRecord(f"This is not a game record: {error}.") from None
    raise BadRecord(f"The record has format {version}; this release reads formats up to {FORMAT_VERSION}.")


def replay(record: RecordLike, seed: SupportsIndex | None = None) -> AnyGame:
    """The game as it stood at the record's end. If it is played on, new shuffles come from `seed`."""
    game, _, _ = deque(replay_steps(record, builtin(seed)), maxlen=1).pop()
    return game


def replay_steps(
    record: RecordLike, seed: int | None = None
) -> Iterator[tuple[AnyGame, Played | Expired | None, list[Event]]]:
    """One game object, after the deal and again after each move or timer, with that step and its events."""
    record = read_record(record)
    game = _deal(record, seed)
    if len(game.history) > len(list(takewhile(lambda entry: isinstance(entry, Fell), record.history))):
        raise BadRecord("The shuffles and lots of the deal are not those that the game drew.")
    yield game, None, []
    for number, entry in enumerate(record.history):
        if isinstance(entry, Fell):
            continue
        try:
            events = _repeat(game, entry)
        except IllegalMove as error:
            raise BadRecord(f"Entry {number} of the history is against the rules: {error}") from None
        if len(game.history) != number + 1:
            raise BadRecord(f"The shuffles and lots before entry {number} are not those that the game drew.")
        step = game.history[-1]
        assert not isinstance(step, Fell)
        yield game, step, events
    if len(game.history) != len(record.history):
        raise BadRecord("The record's shuffles and lots are not those that the game drew.")


def _deal(record: Record, seed: int | None) -> AnyGame:
    try:
        rules = game_class(record.game)
        options = record.options
        if not isinstance(options, rules.options_type):
            options = rules.read_options(record.players, options)
    except BadOptions as error:
        raise BadRecord(str(error)) from None
    script = (entry.outcome for entry in record.history if isinstance(entry, Fell))
    return rules(record.players, options, chance=Chance(seed, script))


def _repeat(game: AnyGame, step: Played | Expired) -> list[Event]:
    if isinstance(step, Played):
        return game.play(step.seat, step.move)
    for timer in game.timers():
        if (timer.name, timer.seat, timer.serial) == (step.name, step.seat, step.serial):
            return game.expire(timer)
    raise game.refusal("no_such_timer")
