"""What a page asks for besides a table's messages. Each is what a route of the server gives; a file is in base64."""

from base64 import b64decode, b64encode
from collections.abc import Callable
from typing import TypeVar

from msgspec import MsgspecError

from dorehami.games.errors import BadRecord
from dorehami.hosting import daily, errands, limits
from dorehami.hosting.reading import read_json
from dorehami.protocol.refusals import Refusal
from dorehami.table.saved.finished import record_json, review_json
from dorehami.table.saved.state import read_state

T = TypeVar("T")


def _review(stored_game: str, _: str) -> errands.Answer:
    return _from_store(review_json, stored_game), errands.OK


def _record(stored_game: str, _: str) -> errands.Answer:
    return b64encode(_from_store(record_json, stored_game)), errands.OK


def _deck_file(stored_state: str, format: str) -> errands.Answer:
    state = _from_store(read_state, stored_state)
    content, status = errands.deck_file(state.game, state.deck, errands.file_format_named(format))
    return b64encode(content), status


def _read_deck(game: str, file: str) -> errands.Answer:
    game = errands.game_named(game)
    try:
        content = b64decode(file, validate=True)
    except ValueError:
        raise Refusal("bad_message", "The file is not in base64.") from None
    return errands.read_deck(game, within(errands.deck_format_of(game).size_limit, content))


def _coach(game: str, notes: str) -> errands.Answer:
    return errands.assist(errands.game_named(game), read_json(errands.NOTES, within(limits.NOTES_BYTES, utf8(notes))))


def _daily(game: str, day: str) -> errands.Answer:
    return daily.puzzle(errands.game_named(game), daily.day_named(day))


ANSWERS: dict[str, Callable[[str, str], errands.Answer]] = {
    "review": _review,
    "record": _record,
    "deck_file": _deck_file,
    "read_deck": _read_deck,
    "coach": _coach,
    "daily": _daily,
}


def utf8(text: str) -> bytes:
    """A browser's text may hold half of a surrogate pair, which is then refused as bad JSON."""
    return text.encode(errors="surrogatepass")


def within(limit: int, content: bytes) -> bytes:
    if len(content) > limit:
        raise Refusal("too_large", f"The limit is {limit} bytes.")
    return content


def _from_store(read: Callable[[bytes], T], stored: str) -> T:
    try:
        return read(utf8(stored))
    except (MsgspecError, UnicodeError, BadRecord):
        raise Refusal("damaged_table") from None
