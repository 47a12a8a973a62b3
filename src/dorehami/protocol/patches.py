"""Each update holds only what changed in a view, so updates stay small in a long game."""

from itertools import compress, count
from operator import is_not
from typing import Any

from msgspec import structs

from dorehami.games.contract import View
from dorehami.protocol.messages import Update


def describe_change(old: View | None, new: View, update: Update) -> None:
    """Fill in what a client that holds the old view needs to hold the new one."""
    if old is None:
        update.view = new
        return
    before, after = structs.astuple(old), structs.astuple(new)
    # Most fields are the very same object in both views, and need no comparing.
    for place in compress(count(), map(is_not, before, after)):
        was, now = before[place], after[place]
        if type(now) is tuple and type(was) is tuple and 0 < len(was) < len(now) and now[: len(was)] == was:
            update.grown[new.__struct_fields__[place]] = now[len(was) :]
        elif now != was:
            update.changed[new.__struct_fields__[place]] = now


def apply_change(view: dict[str, Any] | None, update: Update) -> dict[str, Any]:
    """The client's side, on JSON forms."""
    new = {**(view if update.view is None else update.view), **update.changed}  # type: ignore[dict-item]
    for name, tail in update.grown.items():
        new[name] = [*new[name], *tail]
    return new
