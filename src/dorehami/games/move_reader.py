"""Reads a game's moves from JSON, and checks those that were made in Python.

Python checks no types when a move is made, and comparing it with the legal moves is not enough: 1 equals True, but a
record that holds 1 where a `bool` belongs cannot be read. So a move's fields are written as JSON and read back.
"""

import reprlib
from collections.abc import Iterable
from types import GenericAlias
from typing import Any, Final, Literal, get_args, get_origin

import msgspec

from dorehami.games.errors import IllegalMove
from dorehami.games.numbers import builtin
from dorehami.games.shapes import Move

MOST_REMEMBERED: Final = 4096


class MoveReader:
    def __init__(self, game: str, move_type: Any) -> None:
        """`move_type` is one class of move, or a union of them."""
        self._game = game
        self._move_type = move_type
        self.classes: tuple[type[Move], ...] = get_args(move_type) or (move_type,)
        self._by_tag = {kind.__struct_config__.tag: kind for kind in self.classes}
        self._fields = {kind: _Fields(_field_types(kind)) for kind in self.classes}
        self._fields_with_any_name = {kind: _Fields(map(_with_any_name, _field_types(kind))) for kind in self.classes}
        self._passed: dict[int, Move] = {}
        """Moves that can be recorded, by `id`. Holding each one keeps its `id` from going to another object."""

    def read(self, json_form: object) -> Move:
        """The move, or `IllegalMove`."""
        if isinstance(json_form, dict):
            try:
                return self._read(json_form)
            except IllegalMove:
                pass  # NumPy's values are rare, so they are looked for only now.
        return self._read(builtin(json_form))

    def _read(self, json_form: object) -> Move:
        tag = json_form.get("type") if isinstance(json_form, dict) else None
        # msgspec would study a union anew for every move, so it is given the one class that the tag names.
        kind = self._by_tag.get(tag) if isinstance(tag, str) else None
        try:
            move: Move = msgspec.convert(json_form, kind or self._move_type)
        except msgspec.ValidationError as error:
            raise self._malformed(str(error)) from None
        return move

    def can_record(self, move: Move) -> bool:
        """Whether the move is the game's own, and a record would read it back as it is.

        A move never changes, and games offer the same objects again and again, so each object is checked once.
        """
        if id(move) in self._passed:
            return True
        fields = self._fields.get(type(move))
        if fields is None or not fields.fit(move):
            return False
        if len(self._passed) >= MOST_REMEMBERED:
            self._passed.clear()
        self._passed[id(move)] = move
        return True

    def has_right_types(self, move: Move) -> bool:
        """Like `can_record`, but a field that holds one of a list of names, such as a card, may hold any string."""
        fields = self._fields_with_any_name.get(type(move))
        return fields is not None and fields.fit(move)

    def refusal(self, move: Move) -> IllegalMove:
        """The error for a move that cannot be recorded."""
        kind = type(move)
        if kind not in self.classes:
            return self._malformed(f"its moves do not include {kind.__module__}.{kind.__name__}")
        given = reprlib.repr(msgspec.structs.asdict(move))
        return self._malformed(f"the fields {given} do not have the types that {kind.__name__} declares")

    def _malformed(self, cause: str) -> IllegalMove:
        return IllegalMove("malformed_move", f"That is not a move of {self._game}: {cause}.")


class _Fields:
    """The types of one class's fields. Reading them back as a tuple is quicker than making the move again."""

    def __init__(self, types: Iterable[Any]) -> None:
        self._decoder: Any = msgspec.json.Decoder(GenericAlias(tuple, tuple(types)))

    def fit(self, move: Move) -> bool:
        values: object = msgspec.structs.astuple(move)
        try:
            return bool(self._decoder.decode(msgspec.json.encode(values)) == values)
        except (msgspec.MsgspecError, TypeError, ValueError, OverflowError, RecursionError):
            return False


def _field_types(kind: type[Move]) -> list[Any]:
    return [field.type for field in msgspec.structs.fields(kind)]


def _with_any_name(annotation: Any) -> Any:
    """The type, with `str` in place of each `Literal` of strings."""
    origin: Any = get_origin(annotation)
    if origin is Literal:
        return type(get_args(annotation)[0])
    if origin is tuple:
        return GenericAlias(tuple, tuple(map(_with_any_name, get_args(annotation))))
    return annotation
