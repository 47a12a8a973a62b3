"""A player's standing orders, which are as secret as their cards."""

import msgspec
from msgspec import structs

from dorehami.games.contract import AnyGame, Move
from dorehami.games.optional_parts import Orders
from dorehami.games.records import to_json
from dorehami.games.registry import order_book
from dorehami.protocol import requests as asks
from dorehami.protocol.days import OrderedMove
from dorehami.protocol.refusals import Refusal
from dorehami.table.people.draft import Draft
from dorehami.table.saved.days import GivenOrders
from dorehami.table.saved.state import Member, TableState

MOVES_KEPT = 8
"""For each member, to tell them what their orders did."""


def set_orders(draft: Draft, asker: Member, request: asks.SetOrders) -> None:
    state = draft.state
    member, book = state.member(request.member), order_book(state.game)
    if member.phone != asker.id:
        raise Refusal("bad_orders", "They can be set only for someone at this phone.")
    if book is None:
        raise Refusal("bad_orders", "It has none.")
    try:
        orders = msgspec.convert(request.orders, book.orders_type)
    except msgspec.ValidationError as error:
        raise Refusal("bad_orders", f"{str(error)[:200]}.") from None
    others = [given for given in state.days.orders if (given.member, given.game) != (member.id, state.game)]
    state.days = structs.replace(state.days, orders=(*others, GivenOrders(member.id, state.game, to_json(orders))))


def orders_of(state: TableState, member_id: int) -> Orders | None:
    """For the table's game; None if it has none."""
    book = order_book(state.game)
    given = [each.orders for each in state.days.orders if (each.member, each.game) == (member_id, state.game)]
    return None if book is None else msgspec.convert(given[0] if given else {}, book.orders_type)


def of_those_still_here(state: TableState) -> tuple[GivenOrders, ...]:
    people = {member.id for member in state.members.values() if not member.bot}
    return tuple([given for given in state.days.orders if given.member in people])


def is_routine(game: AnyGame, seat: int) -> bool:
    """Whether the table answers for this seat while its player is away.

    In a game with no standing orders, that is a question under a timer whose rules say what silence means.
    """
    if book := order_book(game.name):
        return book.is_routine(game.view(None), seat)
    return any(seat in timer.answered_by for timer in game.timers()) and game.passive_move(seat) is not None


def answer(state: TableState, game: AnyGame, seat: int) -> Move:
    """To a routine question."""
    if book := order_book(game.name):
        return book.answer(orders_of(state, state.seats[seat]), game.view(seat), game.legal_moves(seat))
    move = game.passive_move(seat)
    assert move is not None
    return move


def owed_prompt(game: AnyGame, seat: int) -> str:
    """The name of the question that a seat has to answer."""
    return next((game.prompt(seat, move.type) for move in game.legal_moves(seat) if move.tempo == "turn"), "")


def note_moves(made: list[tuple[int, Move]], draft: Draft) -> None:
    """Orders have made these moves, for these seats."""
    state = draft.state
    for seat, move in made:
        member = state.seats[seat]
        own = [entry for entry in state.days.ordered if entry[0] == member]
        others = [entry for entry in state.days.ordered if entry[0] != member]
        own.append((member, OrderedMove(own[-1][1].number + 1 if own else 1, to_json(move))))
        state.days = structs.replace(state.days, ordered=(*others, *own[-MOVES_KEPT:]))
