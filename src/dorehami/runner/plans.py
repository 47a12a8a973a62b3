"""When a bot acts. A live table and a simulation follow the same steps, so that a bot plays alike in both.

A bot with a legal move is asked whenever its seat is told of an event, and whenever its plan has fallen due. Its
answer becomes a plan: a move, or nothing, after a pause. Like a person, it does not drop a move that it has begun for
every new thought, but only when that move has gone stale or something calls for a reflex.
"""

from collections.abc import Callable

from msgspec import Struct, structs

from dorehami.games.contract import AnyGame, Move


class Plan(Struct, frozen=True, gc=False):
    due: float
    move: Move | None = None
    prompt: str = ""


def make_plan(game: AnyGame, seat: int, move: Move | None, due: float) -> Plan:
    return Plan(due) if move is None else Plan(due, move, game.prompt(seat, move.type))


def as_listed(move: Move) -> Move:
    """The move as `legal_moves` lists it, where a race entry has `ms` 0."""
    return structs.replace(move, ms=0) if getattr(move, "ms", 0) else move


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
