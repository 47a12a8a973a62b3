"""The narrator of a game that has none of its own."""

from collections.abc import Sequence
from typing import Any

import msgspec

from dorehami.games.shapes import Event, Move


class PlainNarrator:
    """Shows the fields of a view, a move or an event by name, with their values in JSON. Seats count from 0."""

    def view(self, view: Any, names: Sequence[str]) -> str:
        return "\n".join(_fields(view, but=("seat", "players", "options", "result")))

    def move(self, view: Any, move: Move, names: Sequence[str]) -> str:
        return _line(move)

    def event(self, view: Any, event: Event, names: Sequence[str]) -> str:
        return _line(event)


def _line(thing: Move | Event) -> str:
    fields = _fields(thing, but=("audience",))
    return f"{thing.type} ({', '.join(fields)})" if fields else thing.type


def _fields(thing: msgspec.Struct, but: Sequence[str]) -> list[str]:
    fields = msgspec.structs.asdict(thing)
    return [f"{name}: {msgspec.json.encode(value).decode()}" for name, value in fields.items() if name not in but]
