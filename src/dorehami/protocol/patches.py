"""Each update holds only what changed in a view, so updates stay small in a long game."""

from typing import Any

from msgspec import structs

from dorehami.games.contract import View
from dorehami.protocol.messages import Update


def describe_change(old: View | None, new: View, update: Update) -> None:
    """Fill in what a client that holds the old view needs to hold the new one."""
    if old is None:
        update.view = new
        return
    names, before, after = new.__struct_fields__, structs.astuple(old), structs.astuple(new)
    changed, grown = update.changed, update.grown
    for place, now in enumerate(after):
        was = before[place]
        if now is was:  # As most fields are, which then need no comparing.
            continue
        if type(now) is tuple and type(was) is tuple and 0 < len(was) < len(now) and now[: len(was)] == was:
            grown[names[place]] = now[len(was) :]
        elif now != was:
            changed[names[place]] = now


def apply_change(view: dict[str, Any] | None, update: Update) -> dict[str, Any]:
    """The client's side, on JSON forms."""
    new = {**(view if update.view is None else update.view), **update.changed}  # type: ignore[dict-item]
    for name, tail in update.grown.items():
        new[name] = [*new[name], *tail]
    return new
