"""Copies of a game's parts, whether the rules are compiled or not."""

from typing import Any, TypeVar

T = TypeVar("T")


def shallow_copy(thing: T) -> T:
    """What `copy.copy` does, sooner and without asking the thing's own `__copy__`."""
    twin: Any = thing.__class__.__new__(thing.__class__)
    if hasattr(twin, "__mypyc_attrs__"):
        # A compiled class keeps its attributes in slots, and only those of a plain subclass in a dict.
        state: Any = thing.__getstate__()
        if "__dict__" in state:
            state["__dict__"] = state["__dict__"].copy()
        twin.__setstate__(state)
    else:
        twin.__dict__.update(thing.__dict__)
    return twin  # type: ignore[no-any-return]
