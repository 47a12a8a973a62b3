"""The requests about a game that are not moves. None of them changes what is stored."""

from random import Random

from dorehami.protocol import requests as asks
from dorehami.table.links.link import Link
from dorehami.table.people.requests import require_a_part_in_the_game
from dorehami.table.play import hints
from dorehami.table.play.game import GameInPlay
from dorehami.table.saved.state import TableState


def carry_out(
    link: Link, request: asks.Request, state: TableState, play: GameInPlay | None, entropy: Random, now: float
) -> bool:
    """False if the request is not one of these."""
    if isinstance(request, asks.Hold):
        link.hold(request.seat)
    elif isinstance(request, asks.FalseStart):
        if play and link.seat is not None and not link.lag.is_late(request, now):
            play.runner.false_start(link.seat, request.move_type, play.clock.read(now))
    elif isinstance(request, asks.Ready):
        if play:
            for seat in link.seats:
                play.runner.say_ready(seat, request.wait, play.clock.read(now))
    elif isinstance(request, asks.AskHint | asks.AskAdvice):
        require_a_part_in_the_game(state, link.as_sender())
        assert play is not None
        if isinstance(request, asks.AskHint):
            hints.ask_for_hint(play, link, state.settings, entropy)
        else:
            hints.ask_for_advice(play, link, state.settings)
    else:
        return False
    return True
