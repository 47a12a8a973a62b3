"""Copies of a game's parts, whether the rules are compiled or not."""

from typing import Any, TypeVar

T = TypeVar("T")


def shallow_copy(thing: T) -> T:
    """What `copy.copy` does, sooner and without asking the thing's own `__copy__`."""
    state: Any = thing.__getstate__()
    twin: Any = thing.__class__.__new__(thing.__class__)
    if not hasattr(twin, "__mypyc_attrs__"):
        twin.__dict__.update(state)
        return twin  # type: ignore[no-any-return]
    # A compiled class keeps its attributes in slots, and only those of a plain subclass in a dict.
    if "__dict__" in state:
        state["__dict__"] = state["__dict__"].copy()
    twin.__setstate__(state)
    return twin  # type: ignore[no-any-return]
