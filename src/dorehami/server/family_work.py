"""What a worker process runs for a family. It stands alone, so that the worker need not import the server."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from dorehami.protocol.refusals import Refusal

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


def outcome_or_refusal(task: Callable[[*Ts], T], *arguments: *Ts) -> T | Refusal:
    """A worker takes anything that is raised for a fault, and tells only its type."""
    try:
        return task(*arguments)
    except Refusal as refusal:
        return refusal
