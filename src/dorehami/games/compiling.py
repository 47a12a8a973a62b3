"""What lets one source run both as plain Python and compiled by mypyc. See docs/speed.md."""

from typing import TYPE_CHECKING, Any, TypeVar

__all__ = ["mypyc_attr", "shallow_copy"]

T = TypeVar("T")

if TYPE_CHECKING:
    from mypy_extensions import mypyc_attr
else:

    def mypyc_attr(**attributes: bool) -> Any:
        """A decorator that only the compiler reads. This stand-in spares the rules a dependency on its package."""
        return lambda cls: cls


def shallow_copy(thing: T) -> T:
    """A new object with the same attributes. Unlike `copy.copy`, it may be used to write `__copy__`."""
    twin = thing.__class__.__new__(thing.__class__)
    is_compiled = hasattr(thing, "__mypyc_attrs__")
    if is_compiled:
        _copy_compiled_attributes(thing, twin)
    else:
        twin.__dict__.update(thing.__dict__)
    return twin


def _copy_compiled_attributes(source: Any, target: Any) -> None:
    """A compiled class keeps its attributes in slots. Those that a plain subclass adds are in a `__dict__`."""
    state = source.__getstate__()
    if "__dict__" in state:
        state["__dict__"] = state["__dict__"].copy()
    target.__setstate__(state)
