"""A bot's *plan*: the move that it means to make, and when."""

from collections.abc import Callable
from functools import cache

from msgspec import Struct

from dorehami.games.contract import Move, RaceEntry


class Plan(Struct, frozen=True, gc=False):
    due: float
    move: Move | None = None
    """With None, the bot only looks at the table again."""
    prompt: str = ""
    """The question that the move answers."""


def as_listed(move: Move) -> Move:
    """The move as `legal_moves` lists it, where a race entry has a time of 0."""
    return move.timed(0) if isinstance(move, RaceEntry) else move


def still_stands(plan: Plan, prompt_for: Callable[[str], str | None], legal_moves: list[Move]) -> bool:
    """`prompt_for` gives the seat's present prompt for a type of move."""
    move = plan.move
    return move is None or (plan.prompt == prompt_for(move.type) and as_listed(move) in legal_moves)


def displaces(new: Move | None, standing: Plan | None) -> bool:
    """Whether a bot's new answer takes the place of a plan that still stands."""
    if standing is None:
        return True
    if new is None:
        return False
    return standing.move is None or (new.tempo == "reflex" and standing.move.tempo != "reflex")


def move_types(moves: list[Move]) -> list[str]:
    """Each type once, in the order of the moves."""
    return list(map(_type_of, dict.fromkeys(map(type, moves))))


@cache
def _type_of(kind: type[Move]) -> str:
    return str(kind.__struct_config__.tag)
