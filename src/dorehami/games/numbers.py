"""Takes NumPy's values from callers, without loading NumPy. Only Python's own go on, into games, views and records."""

from operator import index
from typing import Any, Final, SupportsIndex

from msgspec import Struct, structs

NO_SEAT: Final = -1
DEEPEST: Final = 8
"""No move, view or option is nested deeper. A stranger's JSON may be."""


def builtin(thing: Any, depth: int = 0) -> Any:
    """The same, with Python's values in place of NumPy's, also inside dicts, lists, tuples and structs."""
    kind = type(thing)
    if kind is str or kind is int or thing is None or depth > DEEPEST:
        return thing
    if isinstance(thing, dict):
        return {key: builtin(value, depth + 1) for key, value in thing.items()}
    if kind is list or kind is tuple:
        parts = [builtin(part, depth + 1) for part in thing]
        return thing if all(new is old for new, old in zip(parts, thing, strict=True)) else kind(parts)
    if isinstance(thing, Struct):
        given = structs.asdict(thing)
        changed = {name: new for name, old in given.items() if (new := builtin(old, depth + 1)) is not old}
        return structs.replace(thing, **changed) if changed else thing
    return thing.tolist() if hasattr(kind, "tolist") else thing


def builtin_for_json(thing: Any) -> Any:
    """msgspec's `enc_hook`."""
    if not hasattr(type(thing), "tolist"):
        raise TypeError(f"Encoding objects of type {type(thing).__name__} is unsupported")
    return thing.tolist()


def as_seed(seed: SupportsIndex | None) -> int | None:
    return None if seed is None else index(seed)


def as_seat(seat: object) -> int:
    """The seat as an `int`; or `NO_SEAT` for what is no whole number, such as True or 1.0."""
    number = builtin(seat)
    return number if type(number) is int else NO_SEAT
