"""Hints and the coach's advice. Both are worked out by a job, from the asker's own view."""

from functools import partial
from random import Random
from typing import Any

from dorehami.protocol.messages import Advice, Hint
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.settings import Settings
from dorehami.runner.jobs import Advise, Suggest, Suggestion, Think
from dorehami.runner.plans import as_listed
from dorehami.runner.runner import Runner
from dorehami.table.links.link import Link
from dorehami.table.play.game import GameInPlay


def ask_for_hint(play: GameInPlay, link: Link, settings: Settings, entropy: Random) -> None:
    game, seat = play.game, _seat_if_allowed(link, settings.hints)
    legal = game.legal_moves(seat)
    legal = [move for move in legal if move.tempo == "turn"] or legal
    if not legal:
        raise Refusal("no_hint")
    job = Suggest(Think(game.name, "hard", entropy.getrandbits(64), game.view(seat), legal))
    play.jobs.add(job, partial(_send_hint, link, seat))


def ask_for_advice(play: GameInPlay, link: Link, settings: Settings) -> None:
    game, seat = play.game, _seat_if_allowed(link, settings.coach)
    play.jobs.add(Advise(game.name, game.view(seat)), partial(_send_advice, link, seat))


def _seat_if_allowed(link: Link, allowed: bool) -> int:
    if not allowed:
        raise Refusal("not_allowed_here")
    if link.seat is None:
        raise Refusal("not_seated")
    return link.seat


def _send_hint(link: Link, seat: int, runner: Runner, hint: Suggestion | None, time: float) -> None:
    if link.seat != seat:
        return  # The phone has been passed on.
    if hint and hint.move and as_listed(hint.move) in runner.game.legal_moves(seat):
        link.outbox.append(Hint(hint.move, hint.reason))
    else:
        link.refuse("", Refusal("no_hint"))


def _send_advice(link: Link, seat: int, runner: Runner, advice: Any, time: float) -> None:
    if link.seat == seat:
        link.outbox.append(Advice(advice))
