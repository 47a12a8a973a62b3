"""What lets one source run both plain and compiled by mypyc."""

from typing import TYPE_CHECKING, Any, TypeVar

__all__ = ["mypyc_attr", "shallow_copy"]

T = TypeVar("T")

if TYPE_CHECKING:
    from mypy_extensions import mypyc_attr
else:

    def mypyc_attr(**attributes: bool) -> Any:
        """Only the compiler reads it, so the rules need not depend on its package."""
        return lambda cls: cls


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
